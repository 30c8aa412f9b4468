import { check } from "../engine/check";
import { configIn, modelOf, openProject } from "../engine/open";
import { selectTouched } from "../engine/select";
import { guardingRuns } from "../engine/staged";
import { describeRun } from "../engine/status";
import type { Finding, Severity } from "../model/finding";
import type { Project } from "../model/project";
import type { RunRef } from "../model/run";
import { counted } from "../model/wording";
import { inert } from "../report/escape";
import { uncheckedLines } from "../report/summary";
import { Disk } from "../snapshot/disk";
import { Repository } from "../snapshot/repository";
import type { Write } from "./events";
import { objectionTo } from "./write-guard";

const MOST_CHARACTERS = 5500;

function brief(findings: Finding[], opening: string): string {
  const lines = [opening];
  let length = opening.length;
  for (const [index, { file, line, severity, message, help, rule }] of findings.entries()) {
    const text = inert(
      `- ${file}:${line} ${severity}: ${message}${help && severity === "error" ? ` ${help}` : ""} [${rule}]`,
    ).slice(0, 1500);
    length += text.length + 1;
    if (length > MOST_CHARACTERS)
      return [...lines, `${findings.length - index} more are listed by \`recursive lint\`.`].join("\n");
    lines.push(text);
  }
  return lines.join("\n");
}

const having = (findings: Finding[], level: Severity): Finding[] =>
  findings.filter(({ severity }) => severity === level);

export function refusalOf(root: string, path: string, write: Write): string | undefined {
  const snapshot = new Disk(root);
  return objectionTo({ snapshot, config: configIn(snapshot) }, path, write);
}

/** The errors and open work in files that were just written. `belongs` says whether any is part of a run. */
export function feedbackOn(root: string, paths: string[]): { belongs: boolean; text?: string } {
  const project = openProject(new Repository(root));
  const selection = selectTouched(project, paths);
  if (selection.runs.length + selection.shared.length === 0) return { belongs: false };
  const result = check(project, selection);
  const own = result.findings.filter(({ file }) => paths.includes(file));
  const [errors, todos] = [having(own, "error"), having(own, "todo")];
  const unchecked = uncheckedLines(result).map(inert);
  if (errors.length + todos.length + unchecked.length === 0) return { belongs: true };
  const opening = `recursive-lint found ${counted(errors.length, "error")} and ${counted(todos.length, "open item")} in what was written.`;
  return { belongs: true, text: brief([...errors, ...todos], [opening, ...unchecked].join("\n")) };
}

/** The runs being worked on: those written to or with uncommitted changes, else an open one in the last commit. */
function runsAtWork(project: Project, written: string[]): RunRef[] {
  const { repository } = project;
  const uncommitted = repository.isAvailable ? [...repository.uncommitted.keys()] : [];
  const touched = selectTouched(project, [...written, ...uncommitted]).runs;
  if (touched.length > 0 || !repository.isAvailable || !repository.head) return touched;
  const committed = repository
    .changesIn([repository.head])
    .flat()
    .map(({ path }) => path);
  const recent = selectTouched(project, committed).runs.filter(
    (ref) => modelOf(ref.protocol).mayBeOpen?.(project, ref) ?? true,
  );
  const guarding = uncommitted.length > 0 ? guardingRuns(project, uncommitted) : [];
  return [...new Map([...recent, ...guarding].map((ref) => [ref.id, ref])).values()];
}

/** Why the agent should not stop yet, and what could not be checked. */
export function reasonToHold(root: string, written: string[]): { reason?: string; unchecked: string[] } {
  const project = openProject(new Repository(root));
  const steps: string[] = [];
  const result = check(
    project,
    { runs: runsAtWork(project, written), shared: [] },
    {
      onRun(run, { findings }) {
        const next = having(findings, "error").length > 0 ? describeRun(run, findings).next : undefined;
        if (next)
          steps.push(
            `The next legal step of ${run.id}: ${next.description}${next.command ? ` (${next.command})` : ""}`,
          );
      },
    },
  );
  const errors = having(result.findings, "error");
  const opening = `The work holds ${counted(errors.length, "false claim or incomplete handoff", "false claims or incomplete handoffs")}. A draft may be left unfinished if its gates say FAIL.`;
  return {
    reason: errors.length > 0 ? brief(errors, [opening, ...steps.map(inert)].join("\n")) : undefined,
    unchecked: uncheckedLines(result),
  };
}
