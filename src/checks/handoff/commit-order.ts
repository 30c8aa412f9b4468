import type { Handoff } from "../../model/handoff/handoff";
import { firstCommitOf, pastHandoffsOf } from "../../model/handoff/history";
import { HandoffRun } from "../../model/handoff/run";
import { commitOrder, committedEarly } from "../../model/relations/commit-order";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

const HELP =
  "If the commits are not shared yet and the work was done in order, reorder or squash them. Otherwise accept the finding with `recursive baseline`.";

export default defineRule({
  id: "handoff/commit-order",
  summary: "History shows the stages in order, each after its handoff was ready and challenged.",
  severity: "error",
  appliesTo: [HandoffRun],
  evenInDrafts: true,
  check(run, report) {
    const { repository } = run.project;
    const outputs = run.data.stages.map((stage) => run.filesOf([stage.output]));
    if (outputs.flat().length < 2) return;
    const early = committedEarly(repository, outputs, [run.folder]);
    for (const { file, before } of early) {
      report(
        file.at,
        `${quote(file.name)} was committed before ${quote(before.name)}, which belongs to an earlier stage.`,
        { help: HELP },
      );
    }
    for (const stage of run.data.stages) {
      const output = run.output(stage);
      const started = stage.entry && output && firstCommitOf(output);
      if (!output || !started || early.some(({ file }) => file === output)) continue;
      const isReady = ({ readiness = "" }: Handoff): boolean =>
        stage.entry?.readiness.includes(readiness) ?? false;
      const isChallenged = ({ challenges }: Handoff): boolean => challenges.length > 0;
      const inTime = pastHandoffsOf(run)
        .filter(
          ({ handoff, commit }) =>
            handoff.opens === stage && commitOrder(repository, commit, started) !== "after",
        )
        .map(({ handoff }) => handoff);
      // What is still not so is reported by the rules about the handoff itself.
      const late = (holds: (handoff: Handoff) => boolean): Handoff | undefined =>
        inTime.some(holds) ? undefined : run.handoffsInto(stage).find(holds);
      const [unchallenged, unready] = [late(isChallenged), late(isReady)];
      const when = `${quote(output.name)} was committed in ${started.slice(0, 10)}`;
      if (unchallenged) {
        report(
          unchallenged.challenges[0]?.at ?? unchallenged.at,
          `${when}, before this challenge; the challenge comes first.`,
          { help: HELP },
        );
      } else if (unready) {
        report(
          unready.placeOf("readiness_status"),
          `${when}, before this handoff was ${quote(unready.readiness ?? "")}.`,
          { help: HELP },
        );
      }
    }
  },
});
