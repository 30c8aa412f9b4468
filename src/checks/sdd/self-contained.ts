import { isPlaceholder } from "../../markdown/values";
import { ChangeDocument, Plan, withoutCode } from "../../model/sdd/plan";
import { mentionPattern, type Task } from "../../model/sdd/task";
import { quote } from "../../model/wording";
import { defineRule, type Report } from "../rule";

const FILL_IN = "Write out what is meant. The implementer sees this task's text and nothing else.";

function checkTask(plan: Plan, task: Task, mention: RegExp, report: Report): void {
  const phrase = (name: string, text: string): string | undefined =>
    plan.run.protocol.phrases(name).find(text)?.text;
  const reportAt = (line: number, message: string, isCertain: boolean): void =>
    report({ ...task.at, line }, message, {
      help: FILL_IN,
      severity: isCertain ? "error" : "warning",
      cause: `unfilled ${plan.path}:${line}`,
    });

  for (const label of ["files", "tests", "criteria", "review"] as const) {
    const part = task.part(label);
    const value = part?.lines.find(({ text }) => text !== "");
    if (!part || !value) continue;
    const subject = `${plan.conventions.named(label)} of task ${task.name}`;
    if (part.isPlaceholder && isPlaceholder(value.text))
      reportAt(value.line, `${subject} is the placeholder ${quote(value.text)}.`, true);
    const rest = plan.run.protocol.phrases("sameAsAbove").after(part.text);
    if (rest !== undefined && rest.length < 2)
      reportAt(value.line, `${subject} only points at other text: ${quote(value.text)}.`, false);
  }
  for (let line = task.at.line; line <= task.end; line++) {
    const text = withoutCode(plan.doc.proseLines[line - 1] ?? "");
    // `TODO` alone or before a colon is a note to self. Elsewhere it may be what the task is about.
    const note =
      /(?:^|[-*:：(（,，;；。.]\s*)(TODO)\s*(?:$|[:：)）。.])/.exec(text)?.[1] ?? phrase("placeholder", text);
    const doubtful = /(?<![\w/.-])TODO(?![\w/-]|\.\w)/.exec(text)?.[0] ?? phrase("vague", text);
    const open = note ?? doubtful;
    if (open) reportAt(line, `Task ${task.name} leaves something open: ${quote(open)}.`, note !== undefined);

    let other: Task | undefined;
    const marked = text.replace(mention, (whole, id: string) => {
      const named = plan.task(id);
      if (!named || named === task) return whole;
      other ??= named;
      return "#";
    });
    if (
      other &&
      phrase("pointer", marked.replace(/(?<=\P{ASCII}) #/gu, "#").replace(/# (?=\P{ASCII})/gu, "#"))
    ) {
      reportAt(
        line,
        `Task ${task.name} points at the text of task ${other.name}, which its implementer will not see.`,
        false,
      );
    }
  }
}

export default defineRule({
  id: "sdd/self-contained",
  summary: "The text of a task stands alone, with no placeholder and no pointer to another task.",
  severity: "error",
  appliesTo: [ChangeDocument],
  check(document, report) {
    for (const { at, text } of document.blanks) {
      report(at, `The placeholder ${quote(text)} is not filled in.`, {
        help: "Replace it with what is true.",
        cause: `unfilled ${at.file}:${at.line}`,
      });
    }
    if (!(document instanceof Plan)) return;
    const mention = new RegExp(mentionPattern(document.conventions), "gi");
    for (const task of document.tasks) checkTask(document, task, mention, report);
  },
});
