import { Document } from "../../../markdown/document";
import type { FillContext, Guard, JournalHooks } from "../../journal/context";
import { fillerNamed } from "../../journal/fillers";
import { isObject, isPresent, itemsOf, textOf, valueAt } from "../../journal/paths";
import { listOf, quote } from "../../wording";
import { dataOf, type Kind, kindOfPath } from "../data";
import { statusIn } from "../documents";
import type { OrchestrationRun } from "../run";
import { documentsOf, keysIn, pathsOf, positionsOf, roleOf, unsettledOf } from "./positions";

const REVIEWED_KINDS = ["prd", "ui-spec", "adr", "design", "plan"];

const withHashes = (context: FillContext, paths: string[]): unknown =>
  paths.length > 0 ? fillerNamed("documents", {})({ ...context, given: paths }) : undefined;

function named({ given, source, run }: FillContext): string[] {
  const root = `${run.project.repository.root}/`;
  return itemsOf(isPresent(given) ? given : source)
    .map((one) => textOf(isObject(one) ? one.path : one))
    .map((path) => (path.startsWith(root) ? path.slice(root.length) : path.replace(/^\.\//, "")));
}

/** What an author wrote, where its result is prose or names nothing. */
function written(run: OrchestrationRun, { event }: FillContext, kinds: Kind[]): string[] {
  const inProse =
    typeof event.result === "string" ? (event.result.match(/docs\/[^\s`"'()<>]+\.md/g) ?? []) : [];
  const isAdr = /adr/i.test(textOf([event.mode, valueAt(event, ["result", "documentType"])].filter(Boolean)));
  const kind = isAdr && kinds.includes("adr") ? "adr" : kinds[0];
  const cited = inProse.filter((path) => kindOfPath(run.protocol, path) === kind);
  if (cited.length > 0) return cited;
  const layer = textOf(event.agent).endsWith("frontend") ? "frontend" : "backend";
  const ofLayer = kind === "design" ? run.designs.filter((design) => design.layer === layer) : [];
  return (ofLayer.length > 0 ? ofLayer : run.documents.filter((one) => one.kind === kind)).map(
    ({ path }) => path,
  );
}

/** The documents that a call wrote or judged. */
function subjects(run: OrchestrationRun, context: FillContext): string[] {
  const { event } = context;
  const { writes, reviews } = roleOf(context, event);
  const paths = named(context);
  if (writes)
    return event.outcome === "blocked" ? [] : paths.length > 0 ? paths : written(run, context, writes);
  // design-sync compares every design, whichever it starts from.
  if (event.agent === "design-sync") return keysIn(documentsOf(context, ["design"]));
  if (reviews?.judges !== "documents" && event.agent !== "code-verifier") {
    return event.agent === "acceptance-test-generator" ? paths : [];
  }
  return paths.length > 0
    ? paths
    : keysIn(unsettledOf(context, "document").filter(({ state }) => state === "written"));
}

function approvedSubjects(run: OrchestrationRun, context: FillContext): string[] {
  const { gate, existing } = context.event;
  const kind = gate === "gap" ? "plan" : textOf(gate);
  const given = named(context).filter((path) => kindOfPath(run.protocol, path) === kind);
  if (given.length > 0 || existing) return given.length > 0 ? given : run.members.plan;
  const known = documentsOf(context, [kind]);
  const waiting = known.filter(({ state }) => state !== "approved");
  return keysIn(waiting.length > 0 ? waiting : known);
}

const owner: Guard = (context) => {
  const { event, run } = context;
  const { writes = [] } = roleOf(context, event);
  for (const path of pathsOf(event)) {
    const kind = kindOfPath(run.protocol, path);
    if (kind && writes.includes(kind)) continue;
    const owners = Object.entries(dataOf(run.protocol).authors).filter(
      ([, kinds]) => kind && kinds.includes(kind),
    );
    const help =
      owners.length > 0
        ? `Have ${listOf(
            owners.map(([name]) => name),
            "or",
          )} write it.`
        : undefined;
    return { message: `${quote(path)} is not a document that ${quote(textOf(event.agent))} owns.`, help };
  }
  return undefined;
};

/** Later documents may be out of step with a revision, so only the approved ones are judged. */
const sound: Guard = ({ event, recording }) => {
  const paths = pathsOf(event);
  const error = recording?.findings.find(
    ({ severity, file, rule }) =>
      severity === "error" &&
      paths.includes(file) &&
      !(event.kind === "adr" && /\/adr-(?:accepted|decision)$/.test(rule)),
  );
  return (
    error && {
      message: `${error.file}:${error.line}: ${error.message}`,
      help: "Have its author mend what `recursive lint` reports.",
    }
  );
};

const allApproved: Guard = (context) => {
  const open = documentsOf(context, context.with).find(({ state }) => state !== "approved");
  return (
    open && {
      message: `The user has not decided on ${quote(open.key ?? "")}.`,
      help: "Record an `approval` that covers it.",
    }
  );
};

const wholeBatch: Guard = (context) => {
  const reviewed = pathsOf(context.event);
  const left = keysIn(documentsOf(context, ["adr"]).filter(({ state }) => state === "written")).filter(
    (path) => !reviewed.includes(path),
  );
  return left.length > 0
    ? { message: `New ADRs are reviewed as one batch, and this review leaves out ${listOf(left)}.` }
    : undefined;
};

const prdUpdated: Guard = ({ recording, event, get, run }) => {
  const since = get("$scale.head");
  if (!recording || get("$scale.productScopeChanged") !== true || typeof since !== "string") return undefined;
  const { repository } = run.project;
  if (!repository.resolveCommit(since)) return undefined;
  const changed = new Set(repository.diff(since).map(({ path }) => path));
  if (pathsOf(event).some((path) => changed.has(path) || repository.ignoreRule(path))) return undefined;
  return {
    message: "The product's scope changed, and the PRD is as it was when the scale was judged.",
    help: "Have prd-creator update it.",
  };
};

/** What may change under an approval: an ADR's status, and an older plan's log of progress. */
function textToHash(run: OrchestrationRun, path: string, text: string): string {
  const kind = kindOfPath(run.protocol, path);
  if (kind !== "adr" && kind !== "plan") return text;
  const doc = new Document(path, text, run.protocol.type(kind).vocabulary);
  const section = doc.section(kind === "adr" ? "Status" : "Progress Tracking");
  const statusLine = kind === "adr" ? statusIn(run.protocol, doc)?.at.line : undefined;
  const isKept = (line: number): boolean =>
    line !== statusLine && !section?.contains({ file: path, line, column: 1 });
  return doc.lines.filter((_, index) => isKept(index + 1)).join("\n");
}

export function documentHooks(run: OrchestrationRun): JournalHooks {
  return {
    fillers: {
      subjects: (context) => withHashes(context, subjects(run, context)),
      "approved-subjects": (context) => withHashes(context, approvedSubjects(run, context)),
      kind: ({ event }) =>
        REVIEWED_KINDS.find((kind) => kind === kindOfPath(run.protocol, pathsOf(event)[0] ?? "")),
      "sync-source": ({ event: { result }, get }) =>
        /source_design\W+(\S+\.md)/.exec(textOf(result))?.[1] ?? get("inputs.source_design"),
      "plan-gaps": () => run.plan?.trace.filter(({ isGap }) => isGap).length,
    },
    guards: {
      owner,
      sound,
      "all-approved": allApproved,
      "whole-batch": wholeBatch,
      "prd-updated": prdUpdated,
    },
    facts: {
      written: (moment) =>
        keysIn(positionsOf(moment, "document")).map((path) => kindOfPath(run.protocol, path)),
      backendDesign: ({ get }) =>
        run.journal.stateOf("document", textOf(itemsOf(get("$backend.artifacts[].path"))[0])),
      needsSync: (moment) =>
        moment.get("$state.stages") !== "implementing" || documentsOf(moment, ["design"]).length > 1,
    },
    textToHash: (path, text) => textToHash(run, path, text),
  };
}
