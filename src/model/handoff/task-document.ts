import type { Field } from "../../markdown/field";
import { mergeSections, Section } from "../../markdown/section";
import { RunDocument } from "../documents/run-document";
import { type Challenge, challengesIn } from "./challenges";
import type { Stage } from "./data";
import { rolesIn } from "./roles";
import type { HandoffRun } from "./run";
import { type StatedVerdict, verdictIn } from "./verdicts";

export const RECORD = "Downstream Challenge Record";

/** A file of a task: the output of a stage, or a handoff. */
export class TaskDocument extends RunDocument<HandoffRun> {
  #challenges?: Challenge[];
  #record?: [Section | undefined];

  /** Where its challenges stand: under a heading, or from a label to the next heading. */
  get record(): Section | undefined {
    const { doc } = this;
    const fromLabel = ({ label, at }: Field): Section => {
      const next = doc.headings.find((heading) => heading.at.line > at.line);
      return new Section(doc, label, 6, at, [
        { from: at.line, to: next ? next.at.line - 1 : doc.lines.length },
      ]);
    };
    this.#record ??= [doc.section(RECORD) ?? mergeSections(doc.body.fields(RECORD).map(fromLabel))];
    return this.#record[0];
  }

  get challenges(): Challenge[] {
    this.#challenges ??= challengesIn(this.run.protocol, this.record);
    return this.#challenges;
  }

  get stage(): Stage | undefined {
    return this.run.data.stages.find(({ documents }) => documents.includes(this.type.id));
  }

  /** The roles that its `role` names. */
  get authors(): string[] {
    return rolesIn(this.run.data, this.field("role")?.text);
  }

  get givesVerdict(): boolean {
    return this.type.fields.some(({ name }) => name === "Verdict");
  }

  get verdict(): StatedVerdict | undefined {
    if (!this.givesVerdict) return undefined;
    return this.statementsOf("Verdict").flatMap((field) => verdictIn(this.run.protocol, field) ?? [])[0];
  }

  /** Authors seldom update `status`, so a verdict ends the draft too. */
  override get saysDraft(): boolean {
    return super.saysDraft && !this.verdict;
  }

  // A challenge has a `结论` of its own.
  protected override get setAside(): Section | undefined {
    return this.record;
  }
}
