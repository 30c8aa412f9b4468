import { applyEdits, modify } from "jsonc-parser";
import { readJson } from "../protocol/json";
import { UsageError } from "../snapshot/errors";
import type { Snapshot } from "../snapshot/snapshot";

/** Changes values in a user's JSON file, and keeps the layout of the rest. */
export class JsonEditor {
  isChanged = false;

  private constructor(public text: string) {}

  static open(snapshot: Snapshot, file: string, whenAbsent: object): JsonEditor {
    const content = snapshot.read(file);
    if (!snapshot.kind(file) || content.text?.trim() === "")
      return new JsonEditor(`${JSON.stringify(whenAbsent, null, 2)}\n`);
    const { value, problems } = readJson<unknown>(content);
    const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
    if (isObject) return new JsonEditor(content.text ?? "");
    throw new UsageError(
      `${file}:${problems?.[0]?.line ?? 1}: ${problems?.[0]?.message ?? "The file is not a JSON object."} It was left as it is.`,
    );
  }

  get value(): Record<string, unknown> {
    return JSON.parse(this.text.replace(/^\uFEFF/, ""));
  }

  /** With `undefined`, removes the key. */
  set(path: string[], value: unknown): void {
    const indent = /^[ \t]+(?=")/m.exec(this.text)?.[0] ?? "  ";
    const formattingOptions = {
      insertSpaces: !indent.includes("\t"),
      tabSize: indent.length,
      eol: this.text.includes("\r\n") ? "\r\n" : "\n",
    };
    const mark = this.text.startsWith("\uFEFF") ? "\uFEFF" : "";
    const body = this.text.slice(mark.length);
    this.text = mark + applyEdits(body, modify(body, path, value, { formattingOptions }));
    this.isChanged = true;
  }
}
