import { codeSpan } from "../markdown/citations";
import { applyEdits } from "../markdown/edits";
import { readEntries } from "../markdown/entries";
import { isEmptyValue, isPlaceholder } from "../markdown/values";
import type { Finding } from "../model/finding";
import type { ActionRecord } from "../model/recursive/action-record";
import {
  ADDENDA,
  type Bundle,
  CODE_REFERENCES,
  newestBundle,
  PRIOR_EVIDENCE,
  UPSTREAM,
} from "../model/recursive/bundle";
import type { Phase } from "../model/recursive/phase";
import type { RecursiveRun } from "../model/recursive/run";
import { statedVerdict } from "../model/recursive/verdict";
import { bullets, cite, pathList, render } from "../model/templates";
import { slug } from "../model/wording";
import { UsageError } from "../snapshot/errors";
import type { ActionRequest } from "./action-request";
import { writeFile } from "./files";
import { delegatedPhase, freePath, hashesOf, pathGiven, routingSection, wordsGiven } from "./handover";
import { isError, preview, Rejection } from "./preview";

function bundleFor(phase: Phase, request: ActionRequest, cwd: string): Bundle | undefined {
  const { run } = phase;
  if (request.reviewBundle === undefined) {
    const isImplementer = /^implement/i.test(request.executionMode ?? "");
    return newestBundle(
      phase,
      ({ role }) => !request.executionMode || isImplementer === (role === "implementer"),
    );
  }
  if (isEmptyValue(request.reviewBundle)) return undefined;
  const path = pathGiven(run, request.reviewBundle, cwd);
  const bundle = run.bundles.find((one) => one.path === path || one.name === path);
  if (!bundle) throw new UsageError(`${path} is not a bundle of the run ${run.id}.`);
  return bundle;
}

/** The draft with the record under `Reviewed Action Records`. The controller's own findings stay blank. */
function draftListing(phase: Phase, path: string | undefined): string {
  const { doc, delegation } = phase;
  const section = doc.section("Subagent Contribution Verification");
  const field = delegation.verification("Reviewed Action Records");
  const replace = (line: number, remove: number, text: string): string =>
    applyEdits(doc.saved, [{ line, remove, insert: text.trimEnd().split("\n") }]);
  if (!section || (field && !path)) return doc.saved;
  if (!field) {
    const blank = section.entries.find(({ text }) => isPlaceholder(text));
    const fields = render("recursive-mode/verification", { records: path ? cite(path) : "none" });
    return blank ? replace(blank.at.line, 1, fields) : replace(section.endLine + 1, 0, fields);
  }
  const line = doc.lines[field.at.line - 1] ?? "";
  if (line.trimStart().startsWith("|")) return doc.saved;
  if (field.isEmpty)
    return replace(
      field.at.line,
      field.endLine - field.at.line + 1,
      `${line.slice(0, field.valueAt.column - 1).trimEnd()} ${cite(path ?? "")}`,
    );
  const last = field.items.at(-1);
  return last
    ? replace(field.endLine + 1, 0, `${" ".repeat(last.indent)}- ${cite(path ?? "")}`)
    : replace(field.at.line, 1, `${line.trimEnd()}, ${cite(path ?? "")}`);
}

function verdictLine(run: RecursiveRun, { verdict }: ActionRequest): string {
  if (verdict === undefined) return "";
  const [entry] = readEntries("", [`Verdict: ${verdict}`], 0, 1);
  const stated = entry && statedVerdict(run.protocol, entry);
  if (!stated)
    throw new UsageError(`The verdict "${verdict}" is neither a pass nor a fail; write PASS or FAIL.`);
  return `Audit: ${stated.passes ? "PASS" : "FAIL"}`;
}

function recordText(
  phase: Phase,
  bundle: Bundle | undefined,
  request: ActionRequest,
  path: string,
  cwd: string,
): string {
  const { run } = phase;
  const given = (paths: string[] = []): string[] =>
    paths.filter((one) => !isEmptyValue(one)).map((one) => pathGiven(run, one, cwd));
  const words = (texts: string[] = []): string[] =>
    texts.map((text) => wordsGiven(run, text)).filter(Boolean);
  const inherited = (section: string, own?: string[]): string[] => [
    ...(bundle?.paths(section) ?? []),
    ...given(own),
  ];
  const upstream = inherited(UPSTREAM, request.upstreamArtifact);
  const addenda = inherited(ADDENDA, request.addendum);
  const memoryRefs = inherited(PRIOR_EVIDENCE, request.memoryRef);
  const codeRefs = inherited(CODE_REFERENCES, request.codeRef);
  const [bundled] = run.filesCitedIn(bundle?.field("Artifact Path"));
  const [artifact = bundled ?? phase.path] = given(request.artifactPath ? [request.artifactPath] : []);
  // The subagent saw the text that the bundle pinned, whatever has happened to it since.
  const pinned = (name: string): string => bundle?.field(name)?.value ?? "none";
  const hashes =
    artifact === bundled
      ? { contentHash: pinned("Artifact Content Hash"), reviewedHash: pinned("Reviewed Content Hash") }
      : hashesOf(run, artifact);
  const reviewed = [...(request.reviewedAll ? codeRefs : []), ...given(request.reviewedFile)];
  const written = given([...(request.createdFile ?? []), ...(request.modifiedFile ?? [])]);
  const failure =
    request.failed === undefined
      ? []
      : [`The subagent did not complete the work: ${wordsGiven(run, request.failed)}`];
  const toInspect = request.verificationPath
    ? given(request.verificationPath)
    : [...written, ...reviewed, bundle?.path ?? artifact];
  const one = (file: string | undefined): string[] => given(file ? [file] : []).map((path) => `/${path}`);

  return render("recursive-mode/record", {
    subagentId: codeSpan(request.subagentId ?? bundle?.role ?? "none"),
    runId: codeSpan(run.id),
    title: phase.type.title,
    purpose: wordsGiven(
      run,
      request.purpose ?? `The ${bundle?.role ?? "subagent"}'s work on ${phase.type.title}`,
    ),
    mode: codeSpan(request.executionMode ?? (bundle?.role === "implementer" ? "implementer" : "review")),
    time: new Date().toISOString(),
    path,
    artifact: cite(artifact),
    ...hashes,
    upstream: pathList(upstream),
    addenda: pathList(addenda),
    bundle: bundle ? cite(bundle.path) : "none",
    diffBasis: codeSpan(request.diffBasis ?? run.basisField("Normalized diff command")?.value ?? "none"),
    codeRefs: pathList(codeRefs),
    memoryRefs: pathList(memoryRefs),
    questions: bullets([
      ...(bundle?.doc.section("Audit Questions")?.entries.map(({ text }) => text) ?? []),
      ...words(request.auditQuestion),
    ]),
    routing: routingSection({
      "Router Used": request.routerUsed,
      "Routed Role": request.routedRole,
      "Routed CLI": request.routedCli,
      "Routed Model": request.routedModel,
      "Routing Config Path": one(request.routingConfigPath),
      "Routing Discovery Path": one(request.routingDiscoveryPath),
      "Routing Resolution Basis": request.routingResolutionBasis,
      "Routing Fallback Reason": request.routingFallbackReason,
      "CLI Probe Summary": request.cliProbeSummary,
      "Prompt Bundle Path": one(request.promptBundlePath),
      "Invocation Exit Code": request.invocationExitCode,
      "Output Capture Paths": request.outputCapturePath?.flatMap(one),
    }),
    actions: bullets(words(request.actionTaken)),
    created: pathList(given(request.createdFile)),
    modified: pathList(given(request.modifiedFile)),
    reviewed: pathList(reviewed),
    untouched: pathList(given(request.untouchedFile)),
    read: pathList([
      ...(request.readAll ? [...(bundle ? [bundle.path] : []), ...upstream, ...addenda, ...memoryRefs] : []),
      ...given(request.artifactRead),
    ]),
    updated: pathList(given(request.artifactUpdated)),
    evidence: pathList(given(request.evidenceUsed)),
    findings: bullets([...failure, ...words(request.finding)]),
    verdict: request.failed === undefined ? verdictLine(run, request) : "",
    handoff: bullets([...new Set(toInspect.map(cite)), ...words(request.verificationItem)]),
  });
}

const FLAGS_FOR: [string, string][] = [
  ["claims no action", "--action-taken"],
  ["Claimed File Impact", "--reviewed-file, --modified-file, --created-file or --reviewed-all"],
  ["have reviewed", "--reviewed-file or --reviewed-all"],
  ["Claimed Artifact Impact", "--artifact-read or --read-all"],
  ["have read", "--artifact-read or --read-all"],
  ["Subagent ID", "--subagent-id"],
];

/** Writes the record of one attempt, and lists it in its phase unless it failed with nothing to verify. */
export function writeAction(
  run: RecursiveRun,
  request: ActionRequest,
  cwd: string,
): { record: ActionRecord; warnings: Finding[] } {
  const phase = delegatedPhase(run, request.phase);
  if (request.failed === undefined && !request.finding?.length) {
    throw new UsageError(
      'Give what the subagent found with --finding ("No issues found" is a finding), or why it failed with --failed.',
    );
  }
  const bundle = bundleFor(phase, request, cwd);
  const path = freePath(
    run,
    "subagents",
    `${slug(phase.type.id)}-${slug(request.subagentId ?? bundle?.role ?? "subagent")}`,
    request.outputName,
  );
  const text = recordText(phase, bundle, request, path, cwd);
  const recordIn = (after: RecursiveRun): ActionRecord | undefined =>
    after.records.find((one) => one.path === path);

  const alone = preview(run, new Map([[path, text]]));
  const failed = recordIn(alone.run)?.failure !== undefined;
  const draft = draftListing(phase, !failed || recordIn(alone.run)?.written.length ? path : undefined);
  const { run: after, findings } = failed
    ? alone
    : preview(
        run,
        new Map([
          [path, text],
          [phase.path, draft],
        ]),
      );
  const own = findings.filter(
    (finding) =>
      finding.file === path &&
      finding.rule !== "record/fresh" &&
      finding.rule !== "delegation/failure-followed-up",
  );
  const record = recordIn(after);
  if (own.some(isError) || !record) {
    const withFlags = (finding: Finding): Finding => {
      const flags = FLAGS_FOR.find(([words]) => finding.message.includes(words))?.[1];
      return flags ? { ...finding, help: `If the subagent reported it, pass ${flags}.` } : finding;
    };
    throw new Rejection(
      "This record could not be accepted, so it was not written. To keep it as a failed attempt, add --failed <why>.",
      own.filter(isError).map(withFlags),
    );
  }
  const { root } = run.project.repository;
  writeFile(root, path, text);
  if (draft !== phase.doc.saved) writeFile(root, phase.path, draft);
  return { record, warnings: own };
}
