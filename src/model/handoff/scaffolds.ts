import { template } from "../../generated/templates.lazy";
import type { DocumentType } from "../../protocol/protocol";
import { withRequiredParts } from "../documents/skeleton";
import { Refusal, type Scaffold } from "../run";
import { listOf } from "../wording";
import type { Route } from "./data";
import { entryNeedOf, type Leg, needOf } from "./progress";
import { rolesIn } from "./roles";
import type { HandoffRun } from "./run";

function headerOf(run: HandoffRun, role: string): Record<string, string> {
  return { task: run.slug, date: new Date().toISOString().slice(0, 10), role };
}

const templateOf = (type: DocumentType): Scaffold["template"] => ({
  text: withRequiredParts(template(`handoff/${type.id}`) ?? "", type),
});

/** Our template for a type, where there is one; a team's own documents keep their skeleton. */
export function documentScaffold(run: HandoffRun, type: DocumentType, skeleton: Scaffold): Scaffold {
  const { id } = type;
  const stage = run.data.stages.find(({ documents }) => documents.includes(id));
  if (!stage || template(`handoff/${id}`) === undefined) return skeleton;
  const roles = run.data.authors[id] ?? stage.leads;
  const receivers = run.handoffsInto(stage).flatMap((handoff) => handoff.receivers);
  const role = receivers.findLast((one) => roles.includes(one)) ?? roles[0] ?? run.data.frontend;
  return { path: skeleton.path, template: templateOf(type), values: headerOf(run, role) };
}

const routeOf = (run: HandoffRun, from = "", to = ""): Route | undefined =>
  run.data.routes.find((route) => route.from === from && route.to === to);

function handoffScaffold(run: HandoffRun, { from, to, stage }: Leg): Scaffold {
  const route = routeOf(run, from, to);
  const last = Math.max(0, ...run.handoffs.map(({ named }) => Number(named?.number ?? 0)));
  const carried = (route?.into?.[stage.id] ?? []).flatMap((id) => {
    const { name, says, document = "" } = run.data.topics[id] ?? {};
    return says && !run.document(document) ? [`\n\n## ${says[0]}\n\n<describe ${name}>`] : [];
  });
  const current = route?.returns
    ? run.data.stages.find(({ leads }) => leads.includes(from))?.phases[0]
    : stage.entry?.phases[0];
  const values = {
    ...headerOf(run, from),
    to,
    current: current ?? "<describe the phase that the task is in>",
    target: stage.entry ? (stage.phases[0] ?? "") : "<describe the phase that comes next>",
    ready: stage.entry?.readiness[0] ?? "ready-for-review",
    keys: route?.returns ? "bug_id: <describe a short id that stays with this bug>" : "",
    carried: carried.join(""),
  };
  const name = `${`${last + 1}`.padStart(3, "0")}-${from}-to-${to}.md`;
  return {
    path: `${run.folder}/handoffs/${name}`,
    template: templateOf(run.protocol.type("handoff")),
    values,
  };
}

/** The handoff `<from>-to-<to>`, into the first stage from here on that its route allows. */
function legNamed(run: HandoffRun, wanted: string): Leg {
  const [from, to] = wanted.split("-to-").map((name) => rolesIn(run.data, name)[0]);
  const route = routeOf(run, from, to);
  const { stages, routes } = run.data;
  const allowed = stages.filter(({ id }) => !route?.into || route.into[id]);
  const isAhead = (rank: number): boolean => rank > run.rankOf(run.reached);
  const stage = route?.returns
    ? allowed[0]
    : (allowed.find((one) => isAhead(run.rankOf(one))) ?? allowed.at(-1));
  if (route && stage) return { from: route.from, to: route.to, stage };
  const names = routes.filter((one) => !from || one.from === from).map((one) => `${one.from}-to-${one.to}`);
  throw new Refusal(`"${wanted}" is not a route. Expected ${listOf(names, "or", 30)}.`);
}

/** `wanted` is the id of a document, `handoff` for the one that is due, or `<from>-to-<to>`. */
export function scaffoldsOf(
  run: HandoffRun,
  wanted: string | undefined,
  write: (id: string) => Scaffold[],
): Scaffold[] {
  if (wanted?.includes("-to-")) return [handoffScaffold(run, legNamed(run, wanted))];
  if (wanted && wanted !== "handoff") {
    const stage = run.data.stages.find(({ output }) => output === wanted.replace(/\.md$/, ""));
    const need = stage && entryNeedOf(run, stage);
    if (need) throw new Refusal(`The ${stage.id} stage cannot start yet. ${need.description}`);
    return write(wanted);
  }
  if (run.state === "closed") throw new Refusal(`${run.id} is closed.`);
  const { leg, type, description } = needOf(run);
  if (leg) return [handoffScaffold(run, leg)];
  if (type && !wanted) return write(type.id);
  throw new Refusal(
    wanted ? `No handoff is due; name one as \`--phase <from>-to-<to>\`. ${description}` : description,
  );
}
