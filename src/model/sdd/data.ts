import { nameKey } from "../../markdown/names";
import type { Protocol } from "../../protocol/protocol";
import { isWithin, nameOf } from "../../snapshot/snapshot";
import { remembered } from "../remembered";

export type TaskLabel = "files" | "tests" | "criteria" | "review" | "dependsOn" | "other";
export type Label = TaskLabel | "verify" | "fix" | "decision" | "conclusion" | "reason";

export interface DebugArtifact {
  /** Absent where it counts in every source file. */
  extensions?: string[];
  pattern: string;
  severity: "error" | "warning";
  inComments?: boolean;
}

/** `rules/subagent-driven-development/data.yaml`. */
export interface SddData {
  layout: Record<"changes" | "archive" | "olderPlans" | "worktrees" | "documentation", string>;
  labels: Record<Label, string[]>;
  taskWords: string[];
  mostFiles: number;
  commits: { trailer: string; types: string[] };
  reviewers: Record<"always" | "global" | "blocking", string[]> & { byExtension: Record<string, string[]> };
  implementers: {
    type: string;
    models: Record<string, number>;
    unfilled: string;
    reasons: Record<string, string>;
  };
  globalStates: string[];
  files: Record<
    "source" | "interface" | "documentation" | "otherExtensions" | "withoutExtension" | "locks",
    string[]
  > &
    Record<"test" | "tooling" | "inlineTest", string>;
  debugArtifacts: DebugArtifact[];
  design: { identity: string; folder: string; parts: string[] };
}

export const extensionOf = (path: string): string => /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "";

/** The protocol's data, ready to be asked questions. */
export class Conventions {
  static readonly of = remembered((protocol: Protocol) => new Conventions(protocol));
  readonly data: SddData;
  readonly #labels = new Map<Label, Set<string>>();
  readonly #test: RegExp;
  readonly #tooling: RegExp;

  private constructor(readonly protocol: Protocol) {
    this.data = protocol.definition.data as SddData;
    this.#test = new RegExp(this.data.files.test);
    this.#tooling = new RegExp(this.data.files.tooling);
  }

  says(phrases: string, text: string): boolean {
    return this.protocol.phrases(phrases).occurIn(text);
  }

  isLabel(label: Label, key: string): boolean {
    const keys = this.#labels.get(label) ?? new Set(this.data.labels[label].map(nameKey));
    this.#labels.set(label, keys);
    return keys.has(key);
  }

  /** A label in both languages, as it stands in a message. */
  named(label: Label): string {
    const [english, chinese] = this.data.labels[label];
    return `\`${english}\` (\`${chinese}\`)`;
  }

  isTest(path: string): boolean {
    return this.#test.test(path);
  }

  isCode(path: string): boolean {
    return this.data.files.source.includes(extensionOf(path));
  }

  /** Code that ships: no test, script or configuration. */
  isSource(path: string): boolean {
    return this.isCode(path) && !this.isTest(path) && !this.#tooling.test(path);
  }

  isLock(path: string): boolean {
    return this.data.files.locks.includes(nameOf(path));
  }

  isDocumentation(path: string): boolean {
    const { layout, files } = this.data;
    return isWithin(path, layout.documentation) || files.documentation.includes(extensionOf(path));
  }

  /** Plans, journals and settings: the workflow's own files, which no task declares. */
  isPaperwork(path: string): boolean {
    const { changes, olderPlans } = this.data.layout;
    return [changes, olderPlans, ".recursive"].some((folder) => isWithin(path, folder));
  }

  /** The language reviewers that these files call for, each with the first file that does. */
  languageReviewers(paths: string[]): { reviewer: string; path: string }[] {
    return Object.entries(this.data.reviewers.byExtension).flatMap(([reviewer, extensions]) => {
      const path = paths.find((one) => extensions.includes(extensionOf(one)));
      return path === undefined ? [] : { reviewer, path };
    });
  }
}
