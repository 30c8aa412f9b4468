import { Plan } from "../../model/sdd/plan";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";
import { filledPart } from "./missing-part";

/** Whether the text asks for this reviewer, and does not only rule it out. */
function asksFor({ conventions }: Plan, text: string, reviewer: string): boolean {
  const name = new RegExp(reviewer.replaceAll("-", "[-_ ]?"), "i");
  return text.split(/[\n,，、;；+(（)）。]/).some((clause) => {
    const index = clause.search(name);
    return index >= 0 && !conventions.says("negation", clause.slice(0, index));
  });
}

export default defineRule({
  id: "sdd/task-review",
  summary: "Each task has a review of its own, by reviewers that suit its files.",
  severity: "error",
  appliesTo: [Plan],
  check(plan, report) {
    const { conventions, run } = plan;
    for (const task of plan.tasks) {
      const shared = run.protocol.phrases("sharedStep").find(task.title);
      if (shared) {
        report(task.at, `Task ${task.name} looks like a shared test or review step: ${quote(shared.text)}.`, {
          help: "Move the tests and the review into the tasks that they are for.",
          severity: "warning",
        });
      }
      const needed = conventions.languageReviewers(task.files.counted);
      const all = [conventions.data.reviewers.always[0], ...needed.map(({ reviewer }) => reviewer)].join(
        " + ",
      );
      const part = filledPart(plan, task, "review", `its reviewers, such as \`${all}\``, report);
      if (!part) continue;
      const isWaived =
        run.protocol.phrases("noReview").after(part.text) !== undefined && !/reviewer/i.test(part.text);
      if (isWaived || conventions.says("sharedReview", part.text)) {
        report(part.at, `Task ${task.name} has no review of its own: ${quote(part.text)}.`, {
          help: `Every task is reviewed alone, however small. Write \`${all}\`.`,
          severity: isWaived ? "error" : "warning",
        });
        continue;
      }
      for (const { reviewer, path } of needed.filter(({ reviewer }) => !asksFor(plan, part.text, reviewer))) {
        report(part.at, `Task ${task.name} changes ${quote(path)}, and does not ask for \`${reviewer}\`.`, {
          help: `Add \`${reviewer}\` to its reviewers.`,
          severity: "warning",
        });
      }
    }
  },
});
