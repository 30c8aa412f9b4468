import { print, say, wantsColour } from "../cli/output";
import type { Update } from "../engine/live";
import type { Finding } from "../model/finding";
import { inert } from "../report/escape";
import { printJson, toJsonReport } from "../report/json";
import { blockerLines, nextLines, runHeadline, timelineLines } from "../report/status-terminal";
import { summaryLine, uncheckedLines } from "../report/summary";
import { paletteFor } from "../report/terminal";

/** Shows one update. `active` is the run that was written to last. */
export type View = (update: Update, active: string | undefined) => void;

/** A finding stays itself when the lines above it move. */
function keyed(findings: Finding[]): Map<string, Finding> {
  const found = new Map<string, Finding>();
  for (const finding of findings) {
    let key = `${finding.severity} ${finding.rule} ${finding.file} ${finding.message}`;
    while (found.has(key)) key += "+";
    found.set(key, finding);
  }
  return found;
}

/** For a pipe: only what changed. */
export function changesView(): View {
  let known = new Map<string, Finding>();
  let lastRemarks: string | undefined;
  const line = (sign: string, { file, line, column, severity, message, rule }: Finding): string =>
    `${sign} ${file}:${line}:${column} ${severity} ${message} [${rule}]`;
  return (update) => {
    const now = update.problem === undefined ? keyed(update.result.findings) : known;
    const only = (these: Map<string, Finding>, those: Map<string, Finding>): Finding[] =>
      [...these].flatMap(([key, finding]) => (those.has(key) ? [] : finding));
    const changes = [
      ...only(known, now).map((finding) => line("-", finding)),
      ...only(now, known).flatMap((finding) => [
        line("+", finding),
        ...(finding.help ? [`    help: ${finding.help}`] : []),
      ]),
    ];
    const remarks =
      update.problem === undefined
        ? [...uncheckedLines(update.result), summaryLine(update.result)]
        : [`Not checked: ${update.problem}`];
    if (changes.length > 0 || remarks.join() !== lastRemarks) say(...changes, ...remarks);
    known = now;
    lastRemarks = remarks.join();
  };
}

/** One line for each update that differs from the last, in the shape of `lint --format json`. */
export function jsonView(): View {
  let last = "";
  return (update) => {
    const failed = {
      findings: [],
      runs: [],
      unchecked: [{ run: null, reason: update.problem ?? "" }],
      notes: [],
      baselined: 0,
    };
    const line = printJson(toJsonReport(update.problem === undefined ? update.result : failed), 0);
    if (line !== last) print(line);
    last = line;
  };
}

function screenFor(update: Update, active: string | undefined, rows: number): string[] {
  const paint = paletteFor(wantsColour());
  if (update.problem !== undefined)
    return [paint.red(inert(update.problem)), "", paint.dim("Waiting for that to change.")];
  const { runs, result } = update;
  const run =
    runs.find(({ id }) => id === active) ?? runs.findLast(({ state }) => state === "open") ?? runs.at(-1);
  const footer = [
    "",
    ...uncheckedLines(result).map((line) => paint.magenta(inert(line))),
    paint.dim(`${summaryLine(result)} Ctrl-C stops watching.`),
  ];
  if (!run) return ["There are no runs yet. Start one with `recursive new <run-id>`.", ...footer];
  const [head, next] = [[runHeadline(run, paint), ...timelineLines(run, paint), ""], nextLines(run, paint)];
  const shared = result.findings.filter((finding) => finding.run === undefined);
  const room = rows - head.length - next.length - footer.length - 1;
  const blockers = blockerLines(
    { ...run, findings: [...run.findings, ...shared] },
    paint,
    Math.max(2, room),
    ["error", "warning", "todo"],
  );
  return [...head, ...blockers, ...(blockers.length > 0 ? [""] : []), ...next, ...footer];
}

/** For a terminal: the active run, redrawn in place. */
export function screenView(): View {
  let redraw = (): void => {};
  // The alternate screen, with no cursor and no wrapping, is left again however the command ends.
  print("\u001b[?1049h\u001b[?25l\u001b[?7l");
  process.on("exit", () => print("\u001b[?7h\u001b[?25h\u001b[?1049l"));
  process.stdout.on("resize", () => redraw());
  return (update, active) => {
    redraw = () => {
      const rows = process.stdout.rows || 24;
      const lines = screenFor(update, active, rows).slice(0, rows);
      print(`\u001b[H${lines.map((line) => `\u001b[2K${line}`).join("\n")}\u001b[J`);
    };
    redraw();
  };
}
