import type { CodeBlock, Document } from "../../markdown/document";
import { bareKey } from "../../markdown/names";
import type { Place } from "../../markdown/place";
import type { Section } from "../../markdown/section";
import { idKey } from "../relations/ids";
import type { Conventions, TaskLabel } from "./data";
import { DeclaredFiles } from "./declared-files";
import { type Part, readParts } from "./task-parts";

/** `1`, `1.2`, `T0`, `T12a` or `T_SMOKE`. */
export const TASK_ID = "(?:[A-Za-z]{0,4}-?\\d+(?:[.-]\\d+)*[A-Za-z]?|T_[A-Z][A-Z0-9_]*)(?![A-Za-z0-9_])";

/** `T1`, `t01` and `1` are one id. */
export function taskKey(id: string): string {
  return idKey(id).replace(/^(?:task|任务|t)(?=\d)/, "");
}

/** A pattern for the mention of a task in running text: `Task 1`, `任务 T2` or `T7B`. Its group is the id. */
export function mentionPattern({ data }: Conventions): string {
  return `(?<![A-Za-z0-9_])(?:(?:${data.taskWords.join("|")})[\\s#-]{0,2}|(?=T[\\d_]))(${TASK_ID})`;
}

export class Task {
  readonly at: Place;
  readonly key: string;
  #files?: DeclaredFiles;

  constructor(
    /** Empty where the heading has none. */
    readonly id: string,
    readonly title: string,
    readonly section: Section,
    /** The last line of its text. */
    readonly end: number,
    private readonly parts: Map<TaskLabel, Part[]>,
    private readonly conventions: Conventions,
  ) {
    this.at = section.at;
    this.key = taskKey(id);
  }

  /** As it stands in a message, after the word "task". */
  get name(): string {
    return this.id || `on line ${this.at.line}`;
  }

  /** Of several parts with this label, the first that says something. */
  part(label: TaskLabel): Part | undefined {
    const parts = this.parts.get(label) ?? [];
    return parts.find((part) => !part.isEmpty) ?? parts[0];
  }

  get files(): DeclaredFiles {
    this.#files ??= new DeclaredFiles(this.parts.get("files") ?? [], this.conventions);
    return this.#files;
  }

  /** The whole block as written, heading included. */
  get text(): string {
    return this.section.document.lines
      .slice(this.at.line - 1, this.end)
      .join("\n")
      .trimEnd();
  }

  get codeBlocks(): CodeBlock[] {
    return this.section.document.codeBlocks.filter(({ at }) => at.line > this.at.line && at.line <= this.end);
  }

  /** An open fence hides the rest of the task, so what seems to be missing may not be. */
  get isCutOff(): boolean {
    return this.section.document.unclosed.some(({ at }) => at.line > this.at.line && at.line <= this.end);
  }
}

const OWN_LABELS: TaskLabel[] = ["files", "tests", "criteria", "review"];
const SEPARATOR = "\\s*(?:[:：.、—–-]+|$)";

/** The lines that open a task block and are no heading: bold text, or `###` with no ordinary space after it. */
export function nearHeadings(
  { proseLines }: Document,
  conventions: Conventions,
): { id: string; line: number }[] {
  const word = conventions.data.taskWords.join("|");
  const pattern = new RegExp(`^(?:#{2,6}[\\u00a0\\u3000]*|\\*\\*)(?:${word})\\s*(${TASK_ID})\\s*[:：]`, "i");
  const isFilesLabel = (line: string): boolean =>
    conventions.isLabel("files", bareKey(line.split(/[:：]/, 1)[0] ?? ""));
  return proseLines.flatMap((line, index) => {
    const id = pattern.exec(line)?.[1];
    return id !== undefined && proseLines.slice(index + 1, index + 4).some(isFilesLabel)
      ? { id, line: index + 1 }
      : [];
  });
}

/** A heading is a task if it says so with an id, or if a task's labels stand right under it. */
export function readTasks(doc: Document, conventions: Conventions): Task[] {
  const word = `(?:${conventions.data.taskWords.join("|")})`;
  const announced = new RegExp(
    `^(?:${word}[\\s#-]*(${TASK_ID})|(?=T[\\d_])(${TASK_ID})(?=\\s*[:：]))(${SEPARATOR})?\\s*`,
    "i",
  );
  const anyId = new RegExp(
    `^(?:${word}\\s*([^\\s:：]{0,20})\\s*[:：]|(${TASK_ID})(?:${SEPARATOR})?)\\s*`,
    "i",
  );
  const { shownLines } = doc;
  const hidden = nearHeadings(doc, conventions);
  const endOf = ({ at }: Section, last: number): number =>
    Math.min(last, (hidden.find(({ line }) => line > at.line)?.line ?? Infinity) - 1);
  const headings = doc.headings.filter(({ level }) => level > 1);
  const titles = headings.map(({ title }) =>
    title.replaceAll("**", "").replace(/^(?:\[[ xX]\]|[^\p{L}\p{N}<])+/u, ""),
  );
  const labelCount = (parts: Map<TaskLabel, Part[]>): number =>
    OWN_LABELS.filter((label) => parts.has(label)).length;

  const candidates = headings.flatMap((section, index) => {
    const title = titles[index] ?? "";
    const said = announced.exec(title);
    if (OWN_LABELS.some((label) => conventions.isLabel(label, bareKey(title)))) return [];
    const ownEnd = endOf(section, (headings[index + 1]?.at.line ?? doc.lines.length + 1) - 1);
    const labels = labelCount(readParts(section, ownEnd, shownLines, conventions));
    const match = said ?? anyId.exec(title);
    if (!said && labels < (match ? 2 : 3)) return [];
    const id = match?.[1] ?? match?.[2] ?? "";
    return {
      section,
      id,
      title: title.slice(match?.[0].length ?? 0),
      labels,
      plain: said?.[3] !== undefined,
    };
  });
  return candidates.flatMap(({ section, id, title, labels, plain }, index) => {
    const next = candidates[index + 1]?.section;
    const holdsNext = next !== undefined && section.contains(next.at);
    // A heading that only groups tasks is none itself.
    if (holdsNext && labels === 0) return [];
    const end = endOf(section, holdsNext ? next.at.line - 1 : section.endLine);
    const parts = readParts(section, end, shownLines, conventions);
    // `Task 1 notes` is about a task.
    return plain || labelCount(parts) > 0 ? new Task(id, title, section, end, parts, conventions) : [];
  });
}

/** Whether these are task blocks of this workflow. Others also list files and tests, and name no review. */
export function hasOwnLabels(task: Task): boolean {
  const count = OWN_LABELS.filter((label) => task.part(label)).length;
  const isChinese = /\p{sc=Han}/u.test(task.part("tests")?.written ?? "");
  return count >= 3 && (isChinese || task.part("review") !== undefined);
}
