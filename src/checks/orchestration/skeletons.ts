import { Plan } from "../../model/orchestration/plan";
import { quote } from "../../model/wording";
import { nameOf } from "../../snapshot/snapshot";
import { defineRule } from "../rule";

export default defineRule({
  id: "orchestration/skeletons",
  summary: "An end-to-end test skeleton is planned where what it exercises exists.",
  severity: "warning",
  appliesTo: [Plan],
  check({ run, links, tasks }, report) {
    for (const { kind, path } of links) {
      if (kind !== "skeleton" || !path) continue;
      const lane = /@lane:\s*([\w-]+)/.exec(run.snapshot.read(path).text ?? "")?.[1] ?? nameOf(path);
      const owner = tasks.findLast(({ text }) => text.includes(nameOf(path)));
      if (!owner?.lane) continue;
      const phases = new Set(
        tasks.flatMap(({ text, phase }) => (text.includes(nameOf(path)) ? [phase] : [])),
      );
      if (
        /fixture[-.]e2e/.test(lane) &&
        !tasks.some((task) => phases.has(task.phase) && task.lane === "frontend")
      ) {
        report(
          owner.at,
          `The fixture-e2e skeleton ${quote(nameOf(path))} is in a phase with no frontend task.`,
          {
            help: "Move it to the phase that builds the UI that it drives.",
          },
        );
      }
      const later = tasks
        .slice(tasks.indexOf(owner))
        .find((task) => task.phase !== owner.phase && task.lane === "backend");
      if (/service(?:-integration)?[-.]e2e/.test(lane) && later) {
        report(
          owner.at,
          `The service-e2e skeleton ${quote(nameOf(path))} comes before the backend task ${quote(later.id)}.`,
          {
            help: "Move it after the services that it needs.",
          },
        );
      }
    }
  },
});
