import { Lockable } from "../../model/recursive/lockable";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "gate/verdicts",
  summary: "Each gate gives one verdict, and a locked file passes them all.",
  severity: "error",
  appliesTo: [Lockable],
  check(file, report) {
    const audit = file.gate("Audit");
    for (const { label, title, section, field, value } of file.gates) {
      const help = `End ${quote(title)} with the line \`${label}: PASS\` or \`${label}: FAIL\`, outside any code block or quote.`;
      if (!field) {
        if (section && file.doc.unclosed.length === 0)
          report(section.at, `${quote(title)} gives no verdict.`, { help });
      } else if (!value) {
        report(field.valueAt, `${quote(label)} is ${quote(field.value)}; expected \`PASS\` or \`FAIL\`.`, {
          help,
          cause: `unfilled ${file.path}:${field.at.line}`,
        });
      } else if (value === "FAIL" && file.lock) {
        report(
          field.at,
          `The last ${quote(label)} verdict is FAIL, and a locked file needs every gate at PASS.`,
          {
            help: file.isSealed
              ? "Run `recursive reopen`, repair the work, and lock it once the gate passes."
              : `When it holds, write \`${label}: PASS\`.`,
          },
        );
      } else if (value === "FAIL") {
        report(field.at, `The ${label} gate is at FAIL.`, {
          severity: "todo",
          help: `When it holds, write \`${label}: PASS\`.`,
        });
      }
    }
    const early = file.gates.find(
      ({ label, value }) => value === "PASS" && ["Coverage", "Approval"].includes(label),
    );
    if (!file.lock && audit?.value === "FAIL" && early?.field) {
      report(early.field.at, `${quote(early.label)} is at PASS while \`Audit\` is at FAIL.`, {
        help: `Set \`${early.label}: FAIL\` until the audit passes.`,
      });
    }
  },
});
