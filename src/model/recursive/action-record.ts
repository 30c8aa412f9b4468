import type { Document } from "../../markdown/document";
import type { Field } from "../../markdown/field";
import type { Place } from "../../markdown/place";
import type { Section } from "../../markdown/section";
import { readJson } from "../../protocol/json";
import type { DocumentType, Protocol } from "../../protocol/protocol";
import type { Content } from "../../snapshot/snapshot";
import { Artifact } from "../artifact";
import { derived } from "../remembered";
import { quote } from "../wording";
import type { Anchor } from "./anchor";
import type { Bundle } from "./bundle";
import { dataOf, roleNamed } from "./data";
import type { Standing } from "./delegation";
import { parseTime } from "./lock";
import type { Phase } from "./phase";
import { phaseNamedBy } from "./phase-reference";
import { openCriticalFindings } from "./prose";
import type { RecursiveRun } from "./run";
import { type Verdict, verdictOf } from "./verdict";

export const RECORD_TITLE = "Subagent Action Record";

/** Why an attempt did not succeed. A failed `call` gave no answer, so there is nothing to repair. */
export interface Failure {
  kind: "call" | "verdict";
  at: Place;
  /** Completes "The record …". */
  reason: string;
}

export interface Capture {
  path: string;
  at: Place;
  success?: unknown;
  exitCode?: unknown;
}

/** A file that cannot be read counts as one, so that it is reported as unreadable. */
export function isActionRecord({ text }: Content): boolean {
  return (
    text === undefined ||
    /^\W*#+ +\W*(?:subagent action record|claimed (?:actions|file|findings))/im.test(text)
  );
}

const verdictIn = derived((doc: Document, protocol: Protocol) =>
  ["Verdict", "Claimed Findings", "Claimed Actions Taken"]
    .map((title) => verdictOf(protocol, doc.section(title)?.entries ?? []))
    .find(Boolean),
);

/** What a subagent says that it was given, did and found. */
export class ActionRecord extends Artifact<RecursiveRun> {
  readonly phaseType: DocumentType | undefined = phaseNamedBy(this.run, this.metadata("Phase"));
  readonly time: number | undefined = parseTime(this.metadata("Timestamp")?.value ?? "");
  #failure?: { value?: Failure };

  // These read the text directly, because which fields apply depends on the record's standing.
  metadata(name: string): Field | undefined {
    return this.doc.section("Metadata")?.field(name);
  }

  input(name: string): Field | undefined {
    return this.doc.section("Inputs Provided")?.field(name);
  }

  routing(name: string): Field | undefined {
    const field = this.doc.section("Routing")?.field(name);
    return field?.isEmpty ? undefined : field;
  }

  /** One list of Claimed File Impact or Claimed Artifact Impact, under a heading or a label. */
  impact(name: string): Section | Field | undefined {
    const sections = ["Claimed File Impact", "Claimed Artifact Impact"].map((title) =>
      this.doc.section(title),
    );
    return sections.map((section) => section?.subsection(name) ?? section?.field(name)).find(Boolean);
  }

  /** The phase that it names or, failing that, one that lists it. */
  get phase(): Phase | undefined {
    if (this.phaseType) return this.run.phase(this.phaseType.id);
    return this.run.phases.find((phase) => phase.isAudited && phase.delegation.lists(this));
  }

  get anchor(): Anchor {
    return this.phase?.anchor ?? this.run.closingAnchor;
  }

  get standing(): Standing {
    return this.phase?.delegation.attempts.find(({ record }) => record === this)?.standing ?? "unreviewed";
  }

  get isAccepted(): boolean {
    return this.standing === "accepted";
  }

  override can(capability: string): boolean {
    return capability === "accepted" ? this.isAccepted : super.can(capability);
  }

  /** A reopened phase that waits its turn claims nothing, and so neither do its records. */
  override get isDraft(): boolean {
    return this.phase?.isParked ?? false;
  }

  override get isFrozen(): boolean {
    return this.phase?.lock !== undefined;
  }

  get bundle(): Bundle | undefined {
    const cited = this.run.filesCitedIn(this.input("Review Bundle") ?? this.doc.body);
    return this.run.bundles.find(({ path }) => cited.includes(path));
  }

  get role(): string | undefined {
    const { protocol } = this.run;
    const named = [this.routing("Routed Role"), this.metadata("Role"), this.metadata("Execution Mode")]
      .map((field) => roleNamed(protocol, field?.value ?? ""))
      .find(Boolean);
    const id = this.metadata("Subagent ID")?.value.toLowerCase() ?? "";
    return (
      named ?? this.bundle?.role ?? Object.keys(dataOf(protocol).roles).find((role) => id.includes(role))
    );
  }

  /** The files that it says it created or modified. */
  get written(): string[] {
    return ["Created", "Modified"].flatMap((name) => this.anchor.paths.listedIn(this.impact(name)));
  }

  get isImplementer(): boolean {
    return this.role === "implementer" || /^implement/i.test(this.metadata("Execution Mode")?.value ?? "");
  }

  get isRouted(): boolean {
    const fellBack = this.routing("Routing Fallback Reason") && !this.routing("Output Capture Paths");
    return (
      this.routing("Invocation Exit Code") !== undefined ||
      (this.routing("Routed CLI") !== undefined && !fellBack)
    );
  }

  get findings(): Section | undefined {
    return this.doc.section("Claimed Findings");
  }

  get verdict(): Verdict | undefined {
    return verdictIn(this.doc, this.run.protocol);
  }

  /** The JSON captures of a routed call, with what each says of its outcome. */
  get captures(): Capture[] {
    const field = this.routing("Output Capture Paths");
    return this.run.filesCitedIn(field).flatMap((path) => {
      const { value } = path.endsWith(".json")
        ? readJson<Record<string, unknown>>(this.run.snapshot.read(path))
        : {};
      return field && value
        ? [{ path, at: field.at, success: value.success, exitCode: value.exit_code }]
        : [];
    });
  }

  get failure(): Failure | undefined {
    this.#failure ??= { value: this.#callFailure() ?? this.#verdictFailure() };
    return this.#failure.value;
  }

  #callFailure(): Failure | undefined {
    const exit = this.routing("Invocation Exit Code");
    if (exit && !/^0\b/.test(exit.value))
      return { kind: "call", at: exit.at, reason: `gives the exit code ${quote(exit.value)}` };
    for (const { path, at, success = true, exitCode = 0 } of this.captures) {
      if (success === true && exitCode === 0) continue;
      const said =
        success === true ? `exit_code: ${JSON.stringify(exitCode)}` : `success: ${JSON.stringify(success)}`;
      return { kind: "call", at, reason: `has the capture ${quote(path)}, which says ${quote(said)}` };
    }
    const entries = [
      ...(this.doc.section("Claimed Actions Taken")?.entries ?? []),
      ...(this.findings?.entries ?? []),
    ];
    const unfinished = entries.find(({ text }) => this.run.protocol.phrases("unfinished").occurIn(text));
    return unfinished && !this.verdict?.passes
      ? { kind: "call", at: unfinished.at, reason: "reports unfinished work" }
      : undefined;
  }

  #verdictFailure(): Failure | undefined {
    const { verdict, findings } = this;
    if (verdict?.passes === false)
      return { kind: "verdict", at: verdict.entry.at, reason: `ends in ${quote(verdict.words)}` };
    const [critical] = findings ? openCriticalFindings(this.run.protocol, findings) : [];
    return critical && { kind: "verdict", at: critical.at, reason: "has an open critical finding" };
  }
}
