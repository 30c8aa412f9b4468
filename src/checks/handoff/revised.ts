import { nameKey } from "../../markdown/names";
import { Handoff } from "../../model/handoff/handoff";
import { firstCommitOf, pastHandoffsOf } from "../../model/handoff/history";
import type { TaskDocument } from "../../model/handoff/task-document";
import { commitOrder, versionsOf } from "../../model/relations/commit-order";
import { listOf } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "handoff/revised",
  summary: "A document that a challenge asks to change is changed.",
  severity: "warning",
  appliesTo: [Handoff],
  check(handoff, report) {
    const { run } = handoff;
    const { repository } = run.project;
    for (const { outcome, target, question, conclusion, at } of handoff.isActedOn ? handoff.challenges : []) {
      const key = nameKey(target?.text ?? "");
      const named = run.documents.filter(
        ({ type }) => type.id !== "handoff" && key.includes(nameKey(type.id)),
      );
      if (outcome !== "revise" || named.length === 0) continue;
      const asked = pastHandoffsOf(run).find(({ handoff: past }) =>
        past.challenges.some((one) => one.outcome === outcome && one.question?.text === question?.text),
      )?.commit;
      // The change may be committed before the challenge is, but not before the handoff.
      const sent = firstCommitOf(handoff);
      const hasChanged = ({ path }: TaskDocument): boolean =>
        repository.uncommitted.has(path) ||
        versionsOf(repository, path, run.folder).some(
          ({ commit }) =>
            commit.id === asked || !["before", "together"].includes(commitOrder(repository, commit.id, sent)),
        );
      if (!asked || named.some(hasChanged)) continue;
      report(
        conclusion?.at ?? at,
        `This challenge asks for a change, and ${listOf(named.map(({ name }) => name))} has had none since.`,
        {
          help: "Make the change, or conclude `accept` and say why none was needed.",
        },
      );
    }
  },
});
