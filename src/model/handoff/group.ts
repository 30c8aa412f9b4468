import type { Place } from "../../markdown/place";
import type { Section } from "../../markdown/section";
import { unquote } from "../../markdown/values";
import { challengesIn } from "./challenges";
import { phrasesOf } from "./data";
import { rolesIn } from "./roles";
import type { HandoffRun } from "./run";

export interface Group {
  at: Place;
  members: string[];
  /** The members stand in a list of their own, and are not just named in the group's section. */
  isListed: boolean;
  challengers: string[];
}

/** The discussion group, from the plan and the log of the requirement challenge. */
export function groupOf(run: HandoffRun): Group | undefined {
  const { data, protocol } = run;
  const documents = run.filesOf(["delivery-plan", "requirement-challenge"]);
  const sectionsOn = (topic: string): Section[] =>
    documents.flatMap(({ doc }) =>
      doc.headings.filter(({ title }) => phrasesOf(data.topics[topic]?.says).occurIn(title)),
    );
  const sections = sectionsOn("discussion-group");
  const lists = documents.flatMap((document) => document.statementsOf("Members"));
  const list =
    lists.find(({ at }) => sections.some((one) => one.at.file === at.file && one.contains(at))) ?? lists[0];
  const isOnlyRole = (text: string): boolean => Object.hasOwn(data.roles, unquote(text));
  const bullets = sections.flatMap(({ entries }) => entries.filter(({ text }) => isOnlyRole(text)));
  const listed = list?.text ?? (bullets.length > 0 ? bullets.map(({ text }) => text).join("\n") : undefined);
  const at = list?.at ?? sections[0]?.at;
  if (!at || list?.isPlaceholder) return undefined;
  const logs = run.filesOf(["requirement-challenge"]).map(({ doc }) => doc.body);
  const challenges = [
    ...[...sections, ...sectionsOn("requirement-challenge"), ...logs].flatMap((one) =>
      challengesIn(protocol, one),
    ),
    ...documents.flatMap((document) => document.challenges),
  ];
  return {
    at,
    members: rolesIn(data, listed ?? sections.map(({ text }) => text).join("\n")),
    isListed: listed !== undefined,
    challengers: challenges.flatMap(({ role }) => rolesIn(data, role?.text)),
  };
}
