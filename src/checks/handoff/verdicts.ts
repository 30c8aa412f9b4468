import { TaskDocument } from "../../model/handoff/task-document";
import { openBlockersIn } from "../../model/handoff/verdicts";
import { listOf, quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "handoff/verdicts",
  summary: "Acceptance and release give a verdict, and nothing follows a refusal or an open blocker.",
  severity: "error",
  appliesTo: [TaskDocument],
  check(document, report) {
    const { run, verdict, stage, type } = document;
    const next = run.data.stages[run.rankOf(stage) + 1];
    if (!document.givesVerdict || document.doc.unclosed.length > 0) return;
    const [blocker] = openBlockersIn(run.protocol, document.field("Blockers"));
    if (!verdict && !next) {
      const at = document.field("Verdict")?.valueAt ?? document.at;
      report(at, `The ${type.title} does not say whether the task is closed.`, {
        help: "Under `Closing decision` or `任务关闭结论`, write `closed`, `follow-up-required` or `re-open`.",
        severity: "warning",
        cause: `unfilled ${at.file}:${at.line}`,
      });
    } else if (!verdict) {
      const field = document.field("Verdict");
      const choices = (index: number): string =>
        listOf(
          Object.values(run.data.verdicts)
            .map((words) => words[index] ?? "")
            .reverse(),
          "or",
        );
      const at = field?.valueAt ?? document.at;
      report(
        at,
        field
          ? `${quote(field.label)} gives no verdict that can be read.`
          : `The ${type.title} has no verdict.`,
        {
          help: `Under \`Verdict\`, write one of ${choices(0)} (${choices(1)}).`,
          cause: `unfilled ${at.file}:${at.line}`,
        },
      );
    } else if (blocker && verdict.is !== "refused") {
      report(
        verdict.at,
        `The verdict is ${quote(verdict.text)}, and the blocker on line ${blocker.at.line} is open: ${quote(blocker.text)}.`,
        {
          help: "Refuse the release, or clear the blocker and mark it `resolved` (`已解决`).",
        },
      );
    } else if (verdict.is === "refused" && next) {
      const output = run.output(next);
      // The next stage may record that it stopped too.
      const ahead =
        output && output.verdict?.is !== "refused"
          ? output
          : run.handoffsInto(next).find((handoff) => !output && !handoff.isWaiting && !handoff.isDraft);
      if (!ahead) return;
      report(
        verdict.at,
        `The verdict is ${quote(verdict.text)}, and ${quote(ahead.name)} goes on to ${next.id}.`,
        {
          help: "Stop there. Once the cause is removed, review again and give a new verdict here.",
        },
      );
    }
  },
});
