import { CannotCheck } from "./errors";
import type { Git } from "./git";
import { type Content, decode, MAX_FILE_BYTES, TOO_LARGE } from "./snapshot";

const CACHED_BYTES = 64 * 1024 * 1024;

/** File contents by blob id, fetched in batches. */
export class Blobs {
  readonly #contents = new Map<string, Content>();
  #bytes = 0;

  constructor(private readonly git: Git) {}

  has(id: string): boolean {
    return this.#contents.has(id);
  }

  load(ids: string[]): void {
    if (this.#bytes > CACHED_BYTES) {
      this.#contents.clear();
      this.#bytes = 0;
    }
    const missing = [...new Set(ids)].filter((id) => !this.#contents.has(id));
    if (missing.length === 0) return;
    const output = this.git.bytes(["cat-file", "--batch", "--buffer"], { input: `${missing.join("\n")}\n` });
    let offset = 0;
    for (const id of missing) {
      const headerEnd = output.indexOf("\n", offset);
      const size = Number(output.toString("latin1", offset, headerEnd).split(" ")[2]);
      if (Number.isNaN(size)) throw new CannotCheck(`git does not have the object ${id}. Run \`git fetch\`.`);
      offset = headerEnd + 1;
      this.#contents.set(
        id,
        size > MAX_FILE_BYTES ? TOO_LARGE : decode(output.subarray(offset, offset + size)),
      );
      offset += size + 1;
      this.#bytes += size;
    }
  }

  read(id: string): Content {
    if (!this.has(id)) this.load([id]);
    return this.#contents.get(id) ?? { problem: "cannot be read from git" };
  }
}
