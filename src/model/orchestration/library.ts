import type { Document } from "../../markdown/document";
import { filesUnder, nameOf, parentOf } from "../../snapshot/snapshot";
import { Artifact } from "../artifact";
import { Scope } from "../scope";
import { folderOf, type Kind } from "./data";
import { adrNumberOf, isAside } from "./names";

/** The protocol's folders. Runs share documents, so each is read here once. */
export class Library extends Scope {
  readonly #documents = new Map<string, Document | string>();
  readonly #listings = new Map<Kind, string[]>();
  #adrs?: Map<number | undefined, string>;

  /** The Markdown files in the folder of a kind. Only designs and the like are looked for in subfolders. */
  filesOf(kind: Kind): string[] {
    let files = this.#listings.get(kind);
    if (!files) {
      const folder = folderOf(this.protocol, kind);
      const isInPlace = (path: string): boolean =>
        !["plan", "task", "ui-spec"].includes(kind) || parentOf(path) === folder;
      files = filesUnder(this.snapshot, folder).filter(
        (path) => path.endsWith(".md") && !isAside(path) && isInPlace(path),
      );
      this.snapshot.preload?.(files);
      this.#listings.set(kind, files);
    }
    return files;
  }

  /** Whether a file is named as the protocol names its kind. */
  isNamedAs(kind: Kind, path: string): boolean {
    const parts = nameOf(this.protocol.type(kind).definition.match).split("*");
    return nameOf(path).startsWith(parts[0] ?? "") && path.endsWith(parts.at(-1) ?? "");
  }

  /** The document, or why it cannot be read. */
  open(path: string, kind: Kind): Document | string {
    const key = `${kind} ${path}`;
    const document =
      this.#documents.get(key) ??
      this.add(path, this.protocol.type(kind), Artifact)?.doc ??
      this.unreadable.at(-1)?.problem ??
      "";
    this.#documents.set(key, document);
    return document;
  }

  read(path: string, kind: Kind): Document | undefined {
    const document = this.open(path, kind);
    return typeof document === "string" ? undefined : document;
  }

  adrNumbered(number: number): string | undefined {
    this.#adrs ??= new Map(
      this.filesOf("adr")
        .toReversed()
        .map((path) => [adrNumberOf(nameOf(path)), path]),
    );
    return this.#adrs.get(number);
  }
}
