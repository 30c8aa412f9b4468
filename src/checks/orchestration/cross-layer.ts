import { folderOf } from "../../model/orchestration/data";
import { Plan } from "../../model/orchestration/plan";
import { listOf, quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "orchestration/cross-layer",
  summary: "Work in both lanes has a design for each, and the plan lists every design.",
  severity: "error",
  appliesTo: [Plan],
  check({ run, links, lanes, doc, at }, report) {
    const listed = links.filter(({ kind }) => kind === "design");
    // A design that is missing or unreadable has its own finding.
    if (
      listed.length === 0 ||
      listed.some(({ path }) => !path) ||
      run.designs.length < run.members.design.length
    )
      return;
    const place = listed[0]?.at ?? doc.title?.at ?? at;
    const unlisted = run.designs.filter(
      ({ path, layer }) => layer && !listed.some((link) => link.path === path),
    );
    for (const { path, layer = "" } of unlisted) {
      if (run.state === "closed" && !lanes.has(layer)) continue;
      report(place, `The plan does not list ${quote(path)}, the ${layer} design of the same feature.`, {
        help: `Add ${quote(`- Design Doc: ${path}`)}, and plan its work.`,
      });
    }
    const layers = run.designs.map(({ layer }) => layer);
    const lacking = [...lanes].filter((lane) => !layers.includes(lane));
    const unnamed = layers.filter((layer) => layer === undefined).length;
    if (lanes.size < 2 || lacking.length <= unnamed) return;
    report(
      place,
      `The plan has backend and frontend tasks, and ${layers.length === 1 ? "only one design" : `no ${lacking[0]} design`}; expected one for each layer.`,
      {
        help: `Write and list ${listOf(lacking.map((lane) => `${folderOf(run.protocol, "design")}/${run.id}-${lane}-design.md`))}.`,
      },
    );
  },
});
