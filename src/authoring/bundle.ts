import { codeSpan } from "../markdown/citations";
import { applyEdits } from "../markdown/edits";
import { compareText, type Finding } from "../model/finding";
import { BUNDLES_FOLDER, type Bundle, isBundleName } from "../model/recursive/bundle";
import { auditorFor, roleGiven } from "../model/recursive/data";
import type { Phase } from "../model/recursive/phase";
import type { RecursiveRun } from "../model/recursive/run";
import { basisOf, inputPathsOf } from "../model/recursive/scaffolds";
import { SKILL_MEMORY } from "../model/recursive/shared-files";
import { bullets, cite, pathList, render } from "../model/templates";
import { slug } from "../model/wording";
import { UsageError } from "../snapshot/errors";
import type { FileChange } from "../snapshot/raw-diff";
import { isWithin } from "../snapshot/snapshot";
import { writeFile } from "./files";
import { delegatedPhase, freePath, hashesOf, pathGiven, routingSection, wordsGiven } from "./handover";
import { isError, preview, Rejection } from "./preview";

/** The flags of `recursive bundle`. */
export interface BundleRequest {
  phase?: string;
  role?: string;
  artifactPath?: string;
  upstreamArtifact?: string[];
  addendum?: string[];
  autoAddenda?: boolean;
  priorRef?: string[];
  controlDoc?: string[];
  codeRef?: string[];
  evidenceRef?: string[];
  auditQuestion?: string[];
  requiredOutput?: string[];
  routingConfigPath?: string;
  routingDiscoveryPath?: string;
  routedCli?: string;
  routedModel?: string;
  outputName?: string;
}

const REQUIRED_OUTPUT = [
  "Findings by severity, each with its file or requirement, or a statement that there are no issues",
  "For each requirement id, whether the work meets it and follows the plan",
  "A last line with the verdict, PASS or FAIL",
];
const FLAG_FOR: Record<string, string> = {
  "Audit Questions": '--audit-question "<a question about a requirement, a file or a risk>"',
  "Targeted Code References": "--code-ref <path>",
};

/** Before there is a diff, the code to look at is what the analysis and the plan point to. */
function codeReferences(phase: Phase, changed: FileChange[], role: string): string[] {
  const { run } = phase;
  if (changed.length > 0 && role !== "implementer") return changed.map(({ path }) => path);
  const sections = [
    run.phase("02-to-be-plan")?.section("Planned Changes by File"),
    run.phase("01-as-is")?.section("Relevant Code Pointers"),
  ];
  const located = sections.flatMap((section) => run.now.paths.in(section));
  return located
    .filter(({ state }) => state === "found" || (state === "absent" && role === "implementer"))
    .map(({ path }) => path);
}

/** The review with its `Review Bundle Path` set, where that is a placeholder or one of our earlier bundles. */
function draftCiting(phase: Phase, path: string): string | undefined {
  const field = phase.field("Review Bundle Path");
  if (!field || !(field.isEmpty || phase.delegation.citedBundles.some(({ pinnedFiles }) => pinnedFiles)))
    return undefined;
  const line = phase.doc.lines[field.at.line - 1] ?? "";
  if (line.trimStart().startsWith("|") || field.endLine > field.at.line) return undefined;
  const label = line.slice(0, field.valueAt.column - 1).trimEnd();
  return applyEdits(phase.doc.saved, [
    { line: field.at.line, remove: 1, insert: [`${label} ${cite(path)}`] },
  ]);
}

/** What a subagent is told. */
export function handoffText(bundle: Bundle): string {
  const [artifact = ""] = bundle.run.filesCitedIn(bundle.field("Artifact Path"));
  const values = {
    role: bundle.role ?? "reviewer",
    title: bundle.phaseType?.title ?? "",
    path: bundle.path,
    artifact: cite(artifact),
  };
  return render("recursive-mode/handoff", values);
}

/** Writes a new bundle. Earlier ones stay, since records say which one they answered. */
export function writeBundle(
  run: RecursiveRun,
  request: BundleRequest,
  cwd: string,
): { bundle: Bundle; warnings: Finding[] } {
  const phase = delegatedPhase(run, request.phase);
  const role = roleGiven(run.protocol, request.role ?? auditorFor(run.protocol, phase.number) ?? "analyst");
  const given = (paths: string[] = []): string[] => paths.map((path) => pathGiven(run, path, cwd));
  const existing = (...paths: string[]): string[] => paths.filter((path) => run.snapshot.kind(path));
  const path = freePath(run, BUNDLES_FOLDER, `${slug(phase.type.id)}-${role}`, request.outputName);
  if (!isBundleName(path)) throw new UsageError("A name that ends in -result.md is a reply, not a bundle.");

  const citing = draftCiting(phase, path);
  const texts = new Map(citing === undefined ? [] : [[phase.path, citing]]);
  // The review's own text is written afterwards, so its bundle pins what is being reviewed.
  const subject =
    role === "implementer" || phase.type.has("review") ? run.phases[run.phases.indexOf(phase) - 1] : phase;
  const [artifact = subject?.path ?? phase.path] = given(request.artifactPath ? [request.artifactPath] : []);
  const { diff } = run.now;
  const changed = (diff?.productChanges ?? []).toSorted((a, b) => compareText(a.path, b.path));
  const values = {
    folder: run.folder,
    title: phase.type.title,
    role,
    path,
    artifact: cite(artifact),
    ...hashesOf(artifact === phase.path ? preview(run, texts).run : run, artifact),
    time: new Date().toISOString(),
    routing: routingSection({
      "Routed CLI": request.routedCli,
      "Routed Model": request.routedModel,
      "Routing Config Path": request.routingConfigPath && given([request.routingConfigPath]),
      "Routing Discovery Path": request.routingDiscoveryPath && given([request.routingDiscoveryPath]),
    }),
    basis: basisOf(run),
    changedFiles: pathList(changed.map((change) => change.path)),
    upstream: pathList(
      request.upstreamArtifact
        ? given(request.upstreamArtifact)
        : [`${run.folder}/00-requirements.md`, ...inputPathsOf(run, phase.type)],
    ),
    addenda: pathList([
      ...(request.autoAddenda === false ? [] : phase.effectiveAddenda.map((one) => one.path)),
      ...given(request.addendum),
    ]),
    priorEvidence: pathList([...existing(SKILL_MEMORY), ...given(request.priorRef)]),
    controlDocs: pathList(
      request.controlDoc
        ? given(request.controlDoc)
        : existing(".recursive/DECISIONS.md", ".recursive/STATE.md"),
    ),
    codeRefs: pathList(request.codeRef ? given(request.codeRef) : codeReferences(phase, changed, role)),
    evidence: pathList(
      request.evidenceRef
        ? given(request.evidenceRef)
        : run.files.filter(
            (file) => isWithin(file, `${run.folder}/evidence/logs`) && !run.snapshot.isEmpty(file),
          ),
    ),
    questions: bullets((request.auditQuestion ?? []).map((words) => wordsGiven(run, words))),
    requiredOutput: bullets(
      (request.requiredOutput ?? REQUIRED_OUTPUT).map((words) => wordsGiven(run, words)),
    ),
    pinnedFiles: bullets(changed.map((change) => `${change.after ?? "deleted"} ${codeSpan(change.path)}`)),
  };
  const text = render("recursive-mode/bundle", values);

  const { run: after, findings } = preview(run, new Map([...texts, [path, text]]));
  const own = findings.filter((finding) => finding.file === path);
  const faults = own.filter((finding) => isError(finding) || finding.severity === "todo");
  const bundle = after.bundles.find((one) => one.path === path);
  if (faults.length > 0 || !bundle) {
    const withFlag = (finding: Finding): Finding => {
      const flag = Object.entries(FLAG_FOR).find(([title]) => finding.message.includes(title))?.[1];
      return { ...finding, severity: "error", help: flag ? `Pass ${flag}.` : finding.help };
    };
    throw new Rejection("The bundle would be incomplete, so it was not written.", faults.map(withFlag));
  }
  for (const [target, content] of [[path, text], ...texts] as const)
    writeFile(run.project.repository.root, target, content);
  return { bundle, warnings: own };
}
