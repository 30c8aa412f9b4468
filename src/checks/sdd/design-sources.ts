import { extensionOf } from "../../model/sdd/data";
import { standsFor } from "../../model/sdd/declared-files";
import { Plan } from "../../model/sdd/plan";
import { listOf, quote } from "../../model/wording";
import { filesUnder, isWithin } from "../../snapshot/snapshot";
import { defineRule, type Report } from "../rule";

/** The plan with its technical design, which together are what the controller reads. */
function planText({ run, doc }: Plan): string {
  const design = run.isChange ? run.setting.read(run.pathOf(run.protocol.type("design"))).text : undefined;
  return `${doc.body.source}\n${design ?? ""}`;
}

function checkIdentityGap(plan: Plan, folder: string, report: Report): void {
  const { run, conventions } = plan;
  const namesGap = (line: string): boolean =>
    conventions.says("identityGap", line) && !conventions.says("noIdentityGap", line);
  const isDenied = (text: string): boolean =>
    /^\W*(?:none|n\/a|无|没有)/i.test(text.replace(/^[\s*_:：-]+/, ""));
  const recordsGap = (path: string): boolean => {
    const lines = (run.setting.read(path).text ?? "").split("\n").filter((line) => line.trim() !== "");
    return lines.some(
      (line, index) => namesGap(line) && !isDenied(/[:：](.*\S)/.exec(line)?.[1] ?? lines[index + 1] ?? ""),
    );
  };
  const source = filesUnder(run.setting, folder).find((path) => path.endsWith(".md") && recordsGap(path));
  if (!source) return;
  const text = planText(plan);
  const isCited = text.split("\n").some(namesGap);
  if (isCited && conventions.says("userDecision", text)) return;
  const line = plan.doc.proseLines.findIndex(namesGap) + 1 || 1;
  const lack = isCited ? "gives no decision of the user on it" : "does not mention it";
  report({ ...plan.at, line }, `${quote(source)} records a design identity gap, and the plan ${lack}.`, {
    help: "Add a line such as `Design identity gap: <the gap>. User decision: <what the user chose>`.",
  });
}

export default defineRule({
  id: "sdd/design-sources",
  summary: "A plan for a user interface cites the design that it builds, and any gap in it.",
  severity: "warning",
  appliesTo: [Plan],
  check(plan, report) {
    const { run, conventions, tasks, doc } = plan;
    const { identity, folder: designs, parts } = conventions.data.design;
    const isInterface = (path: string): boolean =>
      conventions.data.files.interface.includes(extensionOf(path)) && !conventions.isTest(path);
    const task = tasks.find(({ files }) => files.counted.some(isInterface));
    const cited = doc.text.includes(designs)
      ? doc.body.citations.filter(({ path }) => isWithin(path, designs))
      : [];
    const own = `${designs}/${run.id}`;
    const { setting } = run;
    if (!task && !setting.kind(own)) return;

    const folder = setting.kind(own)
      ? own
      : (cited[0]?.path.split("/", designs.split("/").length + 1).join("/") ?? own);
    const text = planText(plan);
    const isCited = (part: string): boolean =>
      text.includes(`${folder}/${part}`) || (text.includes(folder) && text.includes(part));
    const missing = [
      ...(setting.kind(identity) && !text.includes(identity) ? [identity] : []),
      ...parts.filter((part) => !isCited(part)).map((part) => `${folder}/${part}`),
    ];
    if (missing.length > 0) {
      const sign = task
        ? `Task ${task.name} changes the user interface`
        : `This change has a design in ${quote(folder)}`;
      report(task?.at ?? plan.at, `${sign}, and the plan does not cite ${listOf(missing, "or")}.`, {
        help: "Cite each of them in the plan. Where the design does not exist yet, make it first.",
      });
    }
    const isPlanned = (path: string): boolean =>
      tasks.some(({ files }) => files.files.some((file) => file.isNew && standsFor(file.path, path)));
    for (const { at, path } of cited) {
      const fixed = path.replace(/\/[^/]*[*<{].*/, "");
      if (!setting.kind(fixed) && !isPlanned(path)) {
        report(at, `The plan cites ${quote(path)}, which does not exist.`, {
          help: "Correct the path, or add the design file.",
        });
      }
    }
    checkIdentityGap(plan, folder, report);
  },
});
