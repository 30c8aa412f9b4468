import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";

// Kept outside the repository, so that the hooks change nothing in it.
const folder = (): string => join(tmpdir(), `recursive-lint-${userInfo().uid}`);
const fileFor = (session: string): string =>
  join(folder(), createHash("sha256").update(session).digest("hex").slice(0, 32));

/** The files of runs that an agent's session has written, as paths of this machine. */
export function writtenIn(session: string): string[] {
  return session && existsSync(fileFor(session))
    ? readFileSync(fileFor(session), "utf8").split("\0").filter(Boolean)
    : [];
}

export function noteWritten(session: string, file: string): void {
  if (!session || writtenIn(session).includes(file)) return;
  mkdirSync(folder(), { recursive: true, mode: 0o700 });
  appendFileSync(fileFor(session), `${file}\0`);
}
