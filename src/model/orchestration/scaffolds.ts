import { nameOf } from "../../snapshot/snapshot";
import { Refusal, type Scaffold } from "../run";
import { listOf } from "../wording";
import { folderOf, type Kind } from "./data";
import { adrNumberOf, taskPrefixesOf } from "./names";
import type { Plan } from "./plan";
import type { OrchestrationRun } from "./run";

const bullets = (paths: string[], label = ""): string =>
  (paths.length > 0 ? paths : ["None"]).map((path) => `- ${label}${path}`).join("\n");

function scaffold(
  run: OrchestrationRun,
  kind: Kind,
  name: string,
  values: Record<string, string> = {},
): Scaffold {
  const path = `${folderOf(run.protocol, kind)}/${name}.md`;
  if (run.snapshot.kind(path)) throw new Refusal(`${path} exists already.`);
  return { path, template: `orchestration/${kind}`, values: { id: run.id, ...values } };
}

function adr(run: OrchestrationRun): Scaffold {
  const last = run.catalog
    .filesOf("adr")
    .reduce((most, path) => Math.max(most, adrNumberOf(nameOf(path)) ?? 0), 0);
  const number = `ADR-${`${last + 1}`.padStart(4, "0")}`;
  return scaffold(run, "adr", `${number}-${run.id}`, { number });
}

function design(run: OrchestrationRun, layer = ""): Scaffold {
  const accepted = run.adrs.filter(({ status }) => status?.value === "Accepted").map(({ path }) => path);
  return scaffold(run, "design", `${run.id}${layer && `-${layer}`}-design`, {
    title: layer ? `${run.id} ${layer}` : run.id,
    adrs: bullets(accepted),
    uiSpecs: bullets(layer === "backend" ? [] : run.members["ui-spec"], "UI Spec path: "),
  });
}

function plan(run: OrchestrationRun): Scaffold {
  const { members, designs, protocol } = run;
  if (members.plan[0]) throw new Refusal(`${members.plan[0]} exists already.`);
  if (designs.length === 0) throw new Refusal("The Work Plan rests on a Design Doc; write that first.");
  const documents = run.documents
    .filter((document) => !run.adrs.some((one) => one === document && one.status?.value !== "Accepted"))
    .map(({ kind, path }) => `- ${protocol.type(kind).title}: ${path}`);
  const today = new Date().toISOString().slice(0, 10);
  const name = `${today.replaceAll("-", "")}-feature-${run.id}`;
  return scaffold(run, "plan", name, { today, documents: documents.join("\n") });
}

function taskFiles(run: OrchestrationRun, { tasks, lanes, path }: Plan): Scaffold[] {
  const nameAt = (index: number): string => {
    const { lane } = tasks[index] ?? {};
    const marked = lane === "frontend" || (lane && lanes.size > 1) ? `-${lane}` : "";
    return `${taskPrefixesOf(path)[0]}${marked}-task-${`${index + 1}`.padStart(2, "0")}`;
  };
  return tasks.flatMap((task, index) => {
    if (task.done || run.fileOf(task.id)) return [];
    const copy = (name: string): string => task.field(name)?.values.join("; ") || `<describe ${name}>`;
    const values = {
      task: task.id,
      title: task.title.replaceAll("**", "").replace(/^[^:：]*[:：]\s*/, ""),
      dependencies: run.plan?.dependencyIdsOf(task).join(", ") || "none",
      lane: task.lane ?? copy("Executor lane"),
      rollback: copy("Rollback boundary"),
      source: copy("Source"),
      verification: copy("Verification"),
    };
    return [scaffold(run, "task", nameAt(index), values)];
  });
}

function tasks(run: OrchestrationRun): Scaffold[] {
  if (!run.plan) throw new Refusal("Task files are made from the Work Plan; write that first.");
  if (!run.plan.isCurrent)
    throw new Refusal(`${run.plan.path} has no \`P1-T1\` tasks to make task files from.`);
  const files = taskFiles(run, run.plan);
  if (files.length === 0) throw new Refusal(`${run.id} has every document it needs.`);
  return files;
}

const WRITERS: Record<string, (run: OrchestrationRun) => Scaffold | Scaffold[]> = {
  prd: (run) => scaffold(run, "prd", `${run.id}-prd`),
  "ui-spec": (run) => scaffold(run, "ui-spec", `${run.id}-ui-spec`),
  adr,
  design,
  "backend-design": (run) => design(run, "backend"),
  "frontend-design": (run) => design(run, "frontend"),
  plan,
  task: tasks,
};

export function scaffoldsFor(run: OrchestrationRun, wanted?: string): Scaffold[] {
  const { members } = run;
  const name = wanted ?? (["design", "plan"] as const).find((kind) => members[kind].length === 0) ?? "task";
  const write = Object.hasOwn(WRITERS, name) ? WRITERS[name] : undefined;
  if (!write)
    throw new Refusal(`There is no document "${name}"; expected ${listOf(Object.keys(WRITERS), "or")}.`);
  const draft = run.documents.find(({ isDraft, kind }) => isDraft && kind !== "task");
  if (draft && (name === "plan" || name === "task"))
    throw new Refusal(`${draft.path} is still a draft; finish it first.`);
  return [write(run)].flat();
}
