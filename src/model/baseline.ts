import { readJson } from "../protocol/json";
import { UsageError } from "../snapshot/errors";
import type { Snapshot } from "../snapshot/snapshot";
import type { Finding } from "./finding";
import { sha256 } from "./recursive/hashes";
import type { Run } from "./run";

export const BASELINE_FILE = ".recursive/config/recursive-lint-baseline.json";

/** The types of `rules/schemas/baseline.schema.json`. */
export interface BaselineEntry {
  file: string;
  rule: string;
  line: number;
  /** Ties the entry to the file's text and to what the finding is about. */
  fingerprint: string;
}

const hashes = new WeakMap<object, string>();

function hashOnce(owner: object, text: () => string): string {
  if (!hashes.has(owner)) hashes.set(owner, sha256(text()));
  return hashes.get(owner) ?? "";
}

/** A file that can still be edited is tied to its whole run, so that any new work there voids its entries. */
function contentHash(run: Run, file: string): string {
  const artifact = run.artifactAt(file);
  if (artifact && (artifact.isFrozen || run.state === "closed"))
    return hashOnce(artifact.doc, () => artifact.doc.text);
  const own = artifact ? "" : (run.snapshot.read(file).text?.replace(/\r\n?/g, "\n") ?? "");
  return run.state === "closed"
    ? own
    : hashOnce(run, () => run.artifacts.map(({ doc }) => doc.text).join("\0")) + own;
}

/** Messages are left out, so that a better wording voids no entry. */
export function baselineEntry(
  run: Run,
  { file, rule, line, column }: Finding,
  cause: string | undefined,
): BaselineEntry {
  return {
    file,
    rule,
    line,
    fingerprint: sha256(`${contentHash(run, file)} ${column} ${cause ?? ""}`).slice(0, 24),
  };
}

/** The findings that a repository has accepted in its history. */
export class Baseline {
  readonly #keys: Set<string>;
  readonly #files: Set<string>;

  constructor(readonly entries: BaselineEntry[]) {
    this.#keys = new Set(entries.map(Baseline.#keyOf));
    this.#files = new Set(entries.map(({ file }) => file));
  }

  static #keyOf({ file, rule, line, fingerprint }: BaselineEntry): string {
    return `${file} ${rule} ${line} ${fingerprint}`;
  }

  static read(snapshot: Snapshot): Baseline | undefined {
    if (!snapshot.kind(BASELINE_FILE)) return undefined;
    const { value, problems } = readJson<{ entries: BaselineEntry[] }>(
      snapshot.read(BASELINE_FILE),
      "baseline",
    );
    if (value) return new Baseline(value.entries);
    throw new UsageError(
      `${BASELINE_FILE}:${problems[0]?.line}: ${problems[0]?.message} Restore it, or run \`recursive baseline\`.`,
    );
  }

  covers(run: Run, finding: Finding, cause: string | undefined): boolean {
    return (
      this.#files.has(finding.file) && this.#keys.has(Baseline.#keyOf(baselineEntry(run, finding, cause)))
    );
  }
}
