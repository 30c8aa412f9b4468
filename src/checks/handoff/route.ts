import { Handoff } from "../../model/handoff/handoff";
import { listOf, quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "handoff/route",
  summary: "A handoff follows a listed route, at the stage where that route is used.",
  severity: "error",
  appliesTo: [Handoff],
  evenInDrafts: true,
  check(handoff, report) {
    const { senders, receivers, routes, target, run } = handoff;
    if (senders.length === 0) return;
    const strangers = receivers.filter((role) => !routes.some(({ to }) => to === role));
    if (strangers.length > 0) {
      const known = run.data.routes.filter(({ from }) => senders.includes(from)).map(({ to }) => to);
      report(handoff.at, `There is no route from ${listOf(senders, "or")} to ${listOf(strangers, "or")}.`, {
        help: `That sender hands over to ${listOf(known, "or")}. Anything else goes through ${run.data.arbiter}.`,
      });
      return;
    }
    if (!target || handoff.isEscalation) return;
    const [misplaced] = routes;
    if (!misplaced || routes.some(({ into }) => !into || into[target.id])) return;
    const phases = run.data.stages.filter(({ id }) => misplaced.into?.[id]).flatMap((stage) => stage.phases);
    report(
      handoff.placeOf("target_phase"),
      `A handoff from ${misplaced.from} to ${misplaced.to} targets ${quote(handoff.choice("target_phase") ?? "")}; expected ${listOf(phases, "or")}.`,
      { help: "Correct the phase, or hand over to the role that leads it.", cause: `target ${handoff.path}` },
    );
  },
});
