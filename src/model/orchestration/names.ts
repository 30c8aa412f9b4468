import { nameOf } from "../../snapshot/snapshot";

export const stemOf = (path: string): string => nameOf(path).replace(/\.md$/i, "");

const DATE = /^\d{4}-?\d\d-?\d\d-/;
const TYPE = /^(?:feature|fix|refactor)-/;

/** The feature that a file is named after: `20260102-feature-export.md` and `export-prd.md` are `export`. */
export function featureOf(path: string): string {
  const stem = stemOf(path);
  const name = DATE.test(stem) ? stem.replace(DATE, "").replace(TYPE, "") : stem.replace(/^ADR-\d+-/i, "");
  return name.replace(/-(?:(?:work-)?plan|prd|ui-spec|(?:(?:backend|frontend)-)?design)$/, "");
}

export const isNamedLikePlan = (path: string): boolean =>
  DATE.test(nameOf(path)) && TYPE.test(nameOf(path).replace(DATE, ""));

/** An index, a template or an overview, in a folder of documents. */
export const isAside = (path: string): boolean =>
  /^(?:readme\b|index\.|template|[_.])|template\.md$/i.test(nameOf(path));

/** What the names of a plan's task files may start with, the usual one first. */
export function taskPrefixesOf(planPath: string): string[] {
  const stem = stemOf(planPath);
  return [
    ...new Set([stem.replace(/-plan$/, ""), stem, stem.replace(/-work-plan$/, ""), featureOf(planPath)]),
  ];
}

/** What a task file's name may call its plan. A plan's own name may end in `-backend` or `-frontend`. */
export function planNamesOf(taskPath: string): string[] {
  const name = /^(.+)-task-\d+[\w.-]*$/.exec(stemOf(taskPath))?.[1];
  return name === undefined ? [] : [name, name.replace(/-(?:backend|frontend)$/, "")];
}

/** The lane that the orchestrator takes from a task file's name. */
export const laneInName = (path: string): string =>
  nameOf(path).includes("-frontend-task-") ? "frontend" : "backend";

export const adrNumberOf = (text: string): number | undefined => {
  const digits = /^(?:ADR[-_ ]?)?(\d+)/i.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
};
