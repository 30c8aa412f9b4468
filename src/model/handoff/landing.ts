import { Document } from "../../markdown/document";
import { nameKey } from "../../markdown/names";
import { Vocabulary } from "../../markdown/vocabulary";
import { isWithin } from "../../snapshot/snapshot";
import type { JournalEvent } from "../journal/chain";
import type { Objection } from "../journal/context";
import { listOf, quote } from "../wording";
import type { HandoffRun } from "./run";

/** Where a `specialist` event says that its conclusion stands. A bare file name is in the task's folder. */
export function landingOf(run: HandoffRun, event: JournalEvent): { path: string; heading: string } {
  const { path, heading } = event.landedIn as { path: string; heading: string };
  return { path: path.includes("/") ? path : `${run.folder}/${path}`, heading };
}

/** What is wrong with a call by the table of calls alone. */
export function callObjection(run: HandoffRun, event: JournalEvent): Objection | undefined {
  const [caller, specialist] = [String(event.caller), String(event.specialist)];
  const own = run.data.calls.filter(({ callers }) => callers.includes(caller));
  const places = own
    .filter(({ specialists }) => specialists.includes(specialist))
    .flatMap(({ landsIn }) => landsIn);
  if (places.length === 0) {
    const allowed = own.flatMap(({ specialists }) => specialists);
    const callers = run.data.calls
      .filter(({ specialists }) => specialists.includes(specialist))
      .flatMap((call) => call.callers);
    const help = [
      allowed.length > 0 && `It may call ${listOf(allowed, "or")}.`,
      callers.length > 0 && `That specialist is called by ${listOf(callers, "or")}.`,
    ];
    return {
      message: `${quote(caller)} does not call ${quote(specialist)}.`,
      help: help.filter(Boolean).join(" ") || undefined,
    };
  }
  const { path } = landingOf(run, event);
  const homes = places.map((place) => {
    const match = run.protocol.types.find(({ id }) => id === place)?.definition.match;
    return match ? `${run.folder}/${match}` : place.replace(/\/$/, "");
  });
  if (homes.some((home) => isWithin(path, home))) return undefined;
  return {
    message: `The conclusion of ${quote(specialist)} lands in ${quote(path)}; expected ${listOf(homes, "or")}.`,
  };
}

/** What is wrong with the section that is said to hold the conclusion. */
export function landingObjection(run: HandoffRun, event: JournalEvent): Objection | undefined {
  const { path, heading } = landingOf(run, event);
  const specialist = String(event.specialist);
  const help = `Write the conclusion under a heading ${quote(heading)} there, and name ${quote(specialist)} in it.`;
  const read = (): Document | undefined => {
    const { text } = run.snapshot.read(path);
    return text === undefined ? undefined : new Document(path, text, new Vocabulary(true));
  };
  const doc = run.artifactAt(path)?.doc ?? read();
  if (!doc)
    return {
      message: `${quote(path)}, where the conclusion of ${quote(specialist)} is said to be, does not exist.`,
      help,
    };
  const section = doc.section(heading);
  if (!section)
    return {
      message: `${quote(path)} has no heading ${quote(heading)} for the conclusion of ${quote(specialist)}.`,
      help,
    };
  if (!section.isEmpty && nameKey(`${section.title} ${section.source}`).includes(nameKey(specialist)))
    return undefined;
  return {
    message: `${quote(heading)} in ${quote(path)} holds no conclusion of ${quote(specialist)}.`,
    help,
  };
}
