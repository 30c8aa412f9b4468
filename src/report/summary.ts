import { countFindings, type Finding, type LintResult } from "../model/finding";
import { counted } from "../model/wording";

export function messageWithHelp({ message, help }: Finding): string {
  return help ? `${message} ${help}` : message;
}

/** The line that ends every report. */
export function summaryLine({ findings, runs, unchecked, baselined }: LintResult): string {
  const { errors, warnings, todos } = countFindings(findings);
  const counts = [
    errors > 0 ? counted(errors, "error") : "No errors",
    ...(warnings > 0 ? [counted(warnings, "warning")] : []),
    ...(todos > 0 ? [`${todos} to do`] : []),
  ];
  const scope = runs.length > 0 ? `in ${counted(runs.length, "run")}` : "and no runs to check";
  const hidden = baselined > 0 ? ` The baseline hides ${counted(baselined, "finding")}.` : "";
  return `${counts.join(", ")} ${scope}.${hidden}${unchecked.length > 0 ? " Some checks could not be made." : ""}`;
}

/** One sentence for each cause, however many runs it affects. */
export function uncheckedLines({ unchecked }: LintResult): string[] {
  const runsByReason = new Map<string, string[]>();
  for (const { run, reason } of unchecked)
    runsByReason.set(reason, [...(runsByReason.get(reason) ?? []), ...(run ? [run] : [])]);
  return [...runsByReason].map(([reason, runs]) => {
    const where = runs.length > 2 ? counted(runs.length, "run") : runs.join(", ");
    return `Not checked${where ? ` in ${where}` : ""}: ${reason}`;
  });
}
