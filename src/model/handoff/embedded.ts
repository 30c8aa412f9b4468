import type { Section } from "../../markdown/section";
import type { HandoffRun } from "./run";

/** A handoff written as a section of the output of the stage before this one. */
export function embeddedHandoffBefore(run: HandoffRun, rank: number): Section | undefined {
  const previous = run.data.stages[rank - 1];
  const headings = (previous && run.output(previous)?.doc.headings) ?? [];
  const phrases = run.protocol.phrases("embedded-handoff");
  return headings.find((section) => section.level > 1 && phrases.occurIn(section.title) && !section.isEmpty);
}
