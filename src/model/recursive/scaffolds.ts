import { codeSpan } from "../../markdown/citations";
import { Document } from "../../markdown/document";
import { applyEdits } from "../../markdown/edits";
import type { DocumentType, Protocol } from "../../protocol/protocol";
import { UsageError } from "../../snapshot/errors";
import { isWithin, nameOf } from "../../snapshot/snapshot";
import { withRequiredParts } from "../documents/skeleton";
import type { Project } from "../project";
import { Refusal, RUNS_FOLDER, type Scaffold, type StartOptions } from "../run";
import { asText, bullets, cite, pathList, render } from "../templates";
import { slug } from "../wording";
import { driftedFiles } from "./code-drift";
import { BASIS_FIELDS } from "./diff-basis";
import { baseBranches } from "./origins";
import { numberOf } from "./phase";
import { phaseCalled } from "./phase-reference";
import { legalNextPhases } from "./progress";
import type { RecursiveRun } from "./run";
import { isProductFile } from "./run-diff";
import { requirementValues } from "./scaffold-rows";
import { SKILL_MEMORY } from "./shared-files";

export interface PhaseOptions {
  /** Write it again although its draft exists. */
  again?: boolean;
  previewUrl?: string;
  previewLog?: string;
}

const basisLines = (values: string[]): string =>
  bullets(BASIS_FIELDS.map((name, index) => `${name}: ${codeSpan(values[index] ?? "")}`));

/** The six fields of the diff basis, as `00-worktree.md` gives them. */
export function basisOf(run: RecursiveRun): string {
  return basisLines(BASIS_FIELDS.map((name) => run.basisField(name)?.value ?? "none"));
}

/** Adds blanks for what a team's extension of the protocol also requires. */
function extended({ definition }: Protocol, type: DocumentType, text: string): string {
  // Header fields are put under a title, which these documents do not have.
  return definition.extends ? withRequiredParts(`# \n${text}`, type).replace(/^# \n+/, "") : text;
}

/** The phase 0 files, with the diff basis taken from git. */
export function startScaffolds(
  { repository }: Project,
  protocol: Protocol,
  id: string,
  _today: string,
  options: StartOptions = {},
): Scaffold[] {
  const baseline =
    options.baseline === undefined ? repository.head : repository.resolveCommit(options.baseline);
  if (!baseline) {
    throw new UsageError(
      options.baseline
        ? `"${options.baseline}" is not a commit of this repository.`
        : "This repository has no commits, and a run needs one as its baseline. Commit first.",
    );
  }
  const folder = `${RUNS_FOLDER}/${id}`;
  const branch = repository.currentBranch;
  const base = baseBranches(repository)[0]?.ref.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, "") ?? branch;
  const hints: Record<string, string> = {
    bugfix: "what goes wrong today, and what should happen",
    refactor: "what is restructured, and what must behave as before",
  };
  return protocol.types
    .filter((type) => type.has("setup"))
    .map((type, index) => {
      const path = `${folder}/${type.definition.match}`;
      const source = options.source ? asText(options.source) : "<where the request came from>";
      const values = {
        folder,
        path,
        title: type.title,
        profile: Object.keys(protocol.definition.profiles ?? {})[0] ?? "",
        inputs: index === 0 ? `- ${source}` : pathList([`${folder}/00-requirements.md`]),
        requirementHint: hints[options.kind ?? ""] ?? "what has to be true when this run ends",
        baseBranch: codeSpan(base ?? "none"),
        branch: codeSpan(branch ?? "none"),
        basis: basisLines([
          "local commit",
          baseline,
          "working-tree",
          baseline,
          "working-tree",
          `git diff --name-only ${baseline}`,
        ]),
      };
      return {
        path,
        template: { text: extended(protocol, type, render(`recursive-mode/${type.id}`, values)) },
        values: {},
      };
    });
}

/** The phases that one reads, as far as the run has them. */
export function inputPathsOf(run: RecursiveRun, type: DocumentType): string[] {
  return run.phases.filter((phase) => type.definition.reads?.includes(phase.type.id)).map(({ path }) => path);
}

/** Leaves out the sections, and the version, that the run's profile does not have. */
function forProfile(run: RecursiveRun, type: DocumentType, path: string, text: string): string {
  const doc = new Document(path, text);
  const applies = (name: string): boolean =>
    type.sections.some(
      (shape) => shape.name === name && (!shape.when?.capability || run.can(shape.when.capability)),
    );
  const dropped = doc.headings.filter(
    ({ level, title }) => level === 2 && type.has("phase") && !applies(title),
  );
  const edits = dropped.map(({ at, ranges }) => ({
    line: at.line,
    remove: (ranges[0]?.to ?? at.line) - at.line + 1,
    insert: [],
  }));
  const version = run.profileField ? undefined : doc.field("Workflow version");
  const kept = applyEdits(
    text,
    version ? [...edits, { line: version.at.line, remove: 1, insert: [] }] : edits,
  );
  return extended(run.protocol, type, kept);
}

function scaffoldOf(
  run: RecursiveRun,
  type: DocumentType,
  path: string,
  own: Record<string, string>,
): Scaffold {
  const values = { folder: run.folder, path, title: type.title, profile: run.profile, ...own };
  return {
    path,
    template: { text: forProfile(run, type, path, render(`recursive-mode/${type.id}`, values)) },
    values: {},
  };
}

function choosePhase(run: RecursiveRun, wanted: string | undefined, again: boolean): DocumentType {
  const legal = legalNextPhases(run);
  const type =
    wanted === undefined ? (again && run.activePhase?.type) || legal.at(-1) : phaseCalled(run, wanted);
  const draft = run.activePhase;
  if (!type)
    throw new Refusal(
      draft
        ? `${draft.name} is the last phase. Lock it with \`recursive lock\`.`
        : `The run ${run.id} is closed. Amend it with \`recursive next --addendum\`.`,
    );
  if (run.has(type) && (!again || run.phase(type.id)?.lock))
    throw new Refusal(`${type.definition.match} already exists.`);
  if (!run.has(type) && !legal.includes(type) && run.unmetPrerequisitesOf(type).length === 0) {
    throw new Refusal(`Phase ${numberOf(type)} comes before phases that this run has already started.`);
  }
  const blocker = run.prerequisitesOf(type).find(({ id }) => !run.phase(id)?.lock?.intact);
  if (!blocker) return type;
  const name = blocker.definition.match;
  if (!run.has(blocker)) throw new Refusal(`${name} comes first. Start it with \`recursive next\`.`);
  const isBroken = run.phase(blocker.id)?.lock !== undefined || !run.phase(blocker.id);
  throw new Refusal(
    isBroken
      ? `${name} is not validly locked. \`recursive lint\` says why.`
      : `${name} is not locked yet. Finish it, and run \`recursive lock\`.`,
  );
}

export function phaseScaffolds(run: RecursiveRun, wanted?: string, options: PhaseOptions = {}): Scaffold[] {
  const type = choosePhase(run, wanted, options.again ?? false);
  const path = run.pathOf(type);
  if (type.has("setup"))
    return startScaffolds(run.project, run.protocol, run.id, "").filter((one) => one.path === path);
  const addenda = run.addendaFor(type).map((addendum) => addendum.path);
  const inputs = [...inputPathsOf(run, type), ...addenda];
  const isOwn = (file: string): boolean =>
    isProductFile(file) || (type.definition.owns ?? []).some((owned) => isWithin(file, owned));
  const changed = (run.now.diff?.changes ?? [])
    .map((change) => change.path)
    .filter(isOwn)
    .sort();
  const reviewed = [...inputs, ...(run.snapshot.kind(SKILL_MEMORY) ? [SKILL_MEMORY] : [])];
  const preview = [
    ["Preview URL", options.previewUrl],
    ["Preview Log", options.previewLog],
  ].filter(([, value]) => value);
  return [
    scaffoldOf(run, type, path, {
      ...requirementValues(run, type, changed.filter(isProductFile)),
      inputs: pathList(inputs),
      addendaNotes: addenda.map((one) => `- ${cite(one)}: <how this phase takes it into account>`).join("\n"),
      reviewInputs: [...reviewed.map((one) => `- ${cite(one)}: <what it showed about the code>`)].join("\n"),
      basis: basisOf(run),
      baseline: codeSpan(run.declaredBaseline ?? "none"),
      changedFiles: pathList(changed),
      preview: preview.map(([label, value]) => `- ${label}: ${codeSpan(value ?? "")}`).join("\n"),
    }),
  ];
}

export interface AddendumOptions {
  /** The phase that it belongs to. */
  phase?: string;
  topic?: string;
  /** The earlier phase in which a gap was found. */
  upstreamGap?: string;
}

export function addendumScaffold(
  run: RecursiveRun,
  { phase, topic, upstreamGap }: AddendumOptions,
): Scaffold {
  const byDefault = upstreamGap ? run.phases.at(-1) : run.phases.findLast(({ lock }) => lock);
  const type = phase === undefined ? byDefault?.type : phaseCalled(run, phase);
  if (!type || !run.has(type))
    throw new Refusal("An addendum amends a phase that exists. A draft can simply be edited.");
  const earlier = upstreamGap === undefined ? undefined : phaseCalled(run, upstreamGap);
  if (earlier && numberOf(earlier) >= numberOf(type))
    throw new UsageError(`${earlier.id} does not come before ${type.id}.`);
  const middle = earlier ? `upstream-gap.${earlier.id}.` : topic ? `${slug(topic)}.` : "";
  const numbers = run.files.map((file) =>
    nameOf(file).startsWith(`${type.id}.`) ? Number(/addendum-(\d+)\.md$/.exec(file)?.[1] ?? 0) : 0,
  );
  const path = `${run.folder}/addenda/${type.id}.${middle}addendum-${String(Math.max(0, ...numbers) + 1).padStart(2, "0")}.md`;
  const pin = run.pinningPhase;
  const moved = pin?.lock && run.state === "open" ? driftedFiles(run, pin, [run.now]) : [];
  return scaffoldOf(run, run.protocol.type("addendum"), path, {
    title: `${type.title} Addendum`,
    inputs: pathList([type, earlier].flatMap((one) => (one ? run.pathOf(one) : []))),
    movedFiles: moved
      .map((file) => `- ${cite(file)}: <why it changed after the lock, and how that was checked>`)
      .join("\n"),
  });
}
