import type { Document } from "../../markdown/document";
import type { Place } from "../../markdown/place";
import { mergeSections, type Section } from "../../markdown/section";
import { isEmptyValue } from "../../markdown/values";
import { Artifact } from "../artifact";
import type { Conventions } from "./data";
import { type Item, readItems } from "./items";
import type { SddRun } from "./run";
import { hasOwnLabels, readTasks, type Task, taskKey } from "./task";

export const PREREQUISITES = "Environment Prerequisites";
export const DECISIONS = "Ratified Decisions";

export const withoutCode = (line: string): string =>
  line.replace(/`[^`]*`/g, (span) => " ".repeat(span.length));

/** Wrapping and bullet markers are not part of what a text says. */
export const wordingOf = (text: string): string =>
  text.replace(/^[ \t]*[-*+] |^-{3,}$/gm, "").replace(/\s+/g, "");

/** Other workflows use the same folders and file names, so a plan is known by what it says. */
export function isPlan(doc: Document, conventions: Conventions): boolean {
  const execution = doc.section("Execution")?.source ?? "";
  const namesSkill = conventions.says(
    "skill",
    conventions.protocol.phrases("otherSkill").removeFrom(execution),
  );
  return namesSkill || readTasks(doc, conventions).some(hasOwnLabels);
}

export function isProposal(doc: Document): boolean {
  return doc.section("Intent") !== undefined && doc.section("Affected Capabilities") !== undefined;
}

/** A proposal, a behaviour delta, a design or a plan. */
export class ChangeDocument extends Artifact<SddRun> {
  #blanks?: { at: Place; text: string }[];

  /** What a template left for its author to fill in. */
  get blanks(): { at: Place; text: string }[] {
    this.#blanks ??= this.doc.proseLines.flatMap((line, index) => {
      const blank = line.includes("<describe ") ? /<describe [^<>]*>/.exec(withoutCode(line)) : null;
      return blank
        ? { at: { file: this.path, line: index + 1, column: blank.index + 1 }, text: blank[0] }
        : [];
    });
    return this.#blanks;
  }

  override get isDraft(): boolean {
    return this.blanks.length > 0 && !this.run.hasStarted;
  }
}

export class Plan extends ChangeDocument {
  #tasks?: Task[];
  #byKey?: Map<string, Task>;

  get conventions(): Conventions {
    return this.run.conventions;
  }

  /** In the order of execution. */
  get tasks(): Task[] {
    this.#tasks ??= readTasks(this.doc, this.conventions);
    return this.#tasks;
  }

  task(id: string): Task | undefined {
    this.#byKey ??= new Map(this.tasks.toReversed().flatMap((task) => (task.id ? [[task.key, task]] : [])));
    return this.#byKey.get(taskKey(id));
  }

  /** A task may have a heading of the same name as a section of the plan. */
  override section(name: string): Section | undefined {
    const isInTask = ({ at }: Section): boolean =>
      this.tasks.some((task) => at.line > task.at.line && at.line <= task.end);
    return (
      mergeSections(this.doc.sectionsNamed(name).filter((section) => !isInTask(section))) ??
      super.section(name)
    );
  }

  get prerequisites(): Item[] {
    const section = this.section(PREREQUISITES);
    const items = section ? readItems(section, ["verify", "fix"], this.conventions) : [];
    for (const { values, lead } of items) {
      // The short form is a name, its command, and then the fix.
      const command = /^[^`]{0,80}?(`[^`]+`)/.exec(lead)?.[1];
      const isShortForm = command && /^[^`\p{L}]*`|[:：]\s*`/u.test(lead) && /\s/.test(command);
      if (!values.has("verify") && isShortForm) values.set("verify", command);
    }
    return items.filter(
      ({ values, text }) =>
        values.size > 0 || !(isEmptyValue(text) || this.conventions.says("noMorePrerequisites", text)),
    );
  }

  get decisions(): Item[] {
    const section = this.section(DECISIONS);
    const items = section
      ? readItems(section, ["decision", "conclusion", "reason"], this.conventions, "decision")
      : [];
    return items.filter(({ values, text }) => values.size > 0 || !isEmptyValue(text.replace(/[(（].*/s, "")));
  }

  /** The ratified decisions without their layout, or nothing. */
  get ratifiedText(): string {
    const section = this.section(DECISIONS);
    return section && !section.isEmpty ? wordingOf(section.source) : "";
  }
}
