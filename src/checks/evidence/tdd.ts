import { Phase } from "../../model/recursive/phase";
import { quote } from "../../model/wording";
import { isWithin, nameOf } from "../../snapshot/snapshot";
import { checkCitedPaths } from "../cited-paths";
import { defineRule, type Report } from "../rule";

function logsUnder(phase: Phase, colour: "red" | "green", report: Report): string[] {
  const field = phase.field(`${colour.toUpperCase()} Evidence`);
  if (!field || field.isEmpty) return [];
  const folder = `${phase.run.folder}/evidence/logs/${colour}`;
  const fields = phase.doc.section("TDD Compliance Log")?.fields(field.label) ?? [];
  const logs = fields
    .flatMap((one) => phase.anchor.paths.in(one))
    .filter(({ path }) => isWithin(path, folder));
  if (logs.length === 0) {
    report(field.at, `${quote(field.label)} cites no log under ${quote(`/${folder}/`)}.`, {
      help: `Save the output of the ${colour === "red" ? "failing" : "passing"} test there, and cite it.`,
    });
  }
  checkCitedPaths(phase.anchor, logs, report);
  return logs.map(({ path }) => path);
}

export default defineRule({
  id: "evidence/tdd",
  summary: "Strict TDD cites a failing and a passing log; a pragmatic exception cites its validation.",
  severity: "error",
  appliesTo: [Phase],
  needs: "audit",
  check(phase, report) {
    const mode = phase.choice("TDD Mode");
    if (mode === "strict") {
      const { paths } = phase.anchor;
      const idOf = (path: string): string | undefined => {
        const tree = paths.treeOf(path);
        return tree?.kind(path) === "file" && !tree.isEmpty(path) ? tree.idOf(path) : undefined;
      };
      const red = new Map(logsUnder(phase, "red", report).map((path) => [idOf(path), path]));
      for (const green of logsUnder(phase, "green", report)) {
        const same = idOf(green) && red.get(idOf(green));
        if (!same) continue;
        report(
          phase.field("GREEN Evidence")?.at ?? phase.at,
          `The GREEN log ${quote(green)} is identical to the RED log ${quote(nameOf(same))}.`,
          {
            severity: "warning",
            help: "Run the test again after the change, and save that output.",
          },
        );
      }
    }
    const exception = phase.section("Pragmatic TDD Exception");
    if (exception && phase.anchor.paths.in(exception).length === 0) {
      report(exception.at, "The exception cites no evidence of its compensating validation.", {
        help: `Save that output under ${quote(`/${phase.run.folder}/evidence/`)}, and cite it here.`,
      });
    }
  },
});
