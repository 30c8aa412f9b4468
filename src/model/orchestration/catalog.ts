import type { Protocol } from "../../protocol/protocol";
import { journaledRunIds, journalPath } from "../journal/files";
import type { Project } from "../project";
import { remembered } from "../remembered";
import { type Kind, kindOfPath } from "./data";
import { Library } from "./library";
import { designLinks, type Link, planLinks } from "./links";
import { featureOf, isNamedLikePlan, planNamesOf, stemOf, taskPrefixesOf } from "./names";

/** The files of one run, by kind. */
export type Members = Record<Exclude<Kind, "agent">, string[]>;

const DESIGN_SECTIONS = [
  "Prerequisite ADRs",
  "Requirement Convergence",
  "Acceptance Criteria",
  "Existing Codebase Analysis",
];
const noMembers = (): Members => ({ plan: [], design: [], task: [], prd: [], "ui-spec": [], adr: [] });
const pathsIn = (links: Link[], kind: Kind): string[] =>
  links.flatMap((link) => (link.kind === kind && link.path) || []);

function groupBy(
  paths: string[],
  keyOf: (path: string) => string | undefined,
): Map<string | undefined, string[]> {
  const groups = new Map<string | undefined, string[]>();
  for (const path of paths) if (!groups.get(keyOf(path))?.push(path)) groups.set(keyOf(path), [path]);
  return groups;
}

/** Which files make up which run. */
export class Catalog extends Library {
  readonly runs = new Map<string, Members>();
  /** Task files that are named after no plan. */
  readonly strayTasks: string[];
  /** For each design that a plan lists, those plans. */
  readonly plansListing = new Map<string, string[]>();
  /** For each run with a journal, the documents that its events wrote or judged. */
  readonly #journaled = new Map<string, Set<string>>();
  readonly #journalsNaming = new Map<string, string[]>();
  readonly #links = new Map<string, Link[]>();
  readonly #byFeature = new Map<Kind, Map<string | undefined, string[]>>();

  constructor(project: Project, protocol: Protocol) {
    super(project, protocol);
    for (const id of journaledRunIds(project, protocol)) this.#readJournal(id);
    const plans = this.filesOf("plan").filter((path) => this.#journalsNaming.has(path) || this.#isPlan(path));
    for (const plan of plans) {
      for (const design of new Set(pathsIn(this.linksOf(plan, "plan"), "design"))) {
        this.plansListing.set(design, [...(this.plansListing.get(design) ?? []), plan]);
      }
    }
    const unplanned = groupBy(
      this.filesOf("design").filter((path) => !this.plansListing.has(path) && this.#isDesign(path)),
      featureOf,
    );
    const tasks = this.#tasksByPlan(plans);
    this.strayTasks = tasks.get(undefined) ?? [];
    for (const plan of plans) {
      const listed = pathsIn(this.linksOf(plan, "plan"), "design");
      const features = [plan, ...listed].map(featureOf);
      const design = [
        ...new Set([...listed, ...features.flatMap((feature) => unplanned.get(feature) ?? [])]),
      ];
      for (const feature of features) unplanned.delete(feature);
      this.#register({ ...noMembers(), plan: [plan], design, task: tasks.get(plan) ?? [] });
    }
    for (const design of unplanned.values()) this.#register({ ...noMembers(), design });
    for (const id of this.#journaled.keys()) if (!this.runs.has(id)) this.runs.set(id, this.membersOf(id));
  }

  /** Read without parsing, since finding the runs must stay cheap. */
  #readJournal(id: string): void {
    const { text = "" } = this.snapshot.read(journalPath(id));
    const paths = new Set(
      Array.from(text.matchAll(/"path":"([^"]+\.md)","sha256"/g), ([, path = ""]) => path),
    );
    this.#journaled.set(id, paths);
    for (const path of paths) this.#journalsNaming.set(path, [...(this.#journalsNaming.get(path) ?? []), id]);
  }

  #inJournal(id: string, kind: Kind): string[] {
    return [...(this.#journaled.get(id) ?? [])].filter((path) => kindOfPath(this.protocol, path) === kind);
  }

  /** Other workflows keep their plans in the same folder, so the content decides. */
  #isPlan(path: string): boolean {
    const doc = this.read(path, "plan");
    if (!doc) return isNamedLikePlan(path);
    const hasList = (doc.section("Governing Documents") ?? doc.section("Related Documents")) !== undefined;
    const signs = [
      hasList,
      isNamedLikePlan(path),
      doc.field("Created Date") && doc.field("Type"),
      /\bP\d+-T\d/.test(doc.text),
    ];
    return (
      this.protocol.phrases("planTitle").occurIn(doc.title?.title ?? "") || signs.filter(Boolean).length > 1
    );
  }

  #isDesign(path: string): boolean {
    if (this.isNamedAs("design", path) || this.#journalsNaming.has(path)) return true;
    const doc = this.read(path, "design");
    const titled = this.protocol.phrases("designTitle").occurIn(doc?.title?.title ?? "");
    return DESIGN_SECTIONS.filter((name) => doc?.section(name)).length > (titled ? 0 : 1);
  }

  #tasksByPlan(plans: string[]): Map<string | undefined, string[]> {
    const byPrefix = new Map(plans.flatMap((plan) => taskPrefixesOf(plan).map((prefix) => [prefix, plan])));
    for (const plan of plans) byPrefix.set(stemOf(plan), plan);
    return groupBy(
      this.filesOf("task").filter((path) => planNamesOf(path).length > 0),
      (path) => planNamesOf(path).flatMap((name) => byPrefix.get(name) ?? [])[0],
    );
  }

  linksOf(path: string, kind: "plan" | "design"): Link[] {
    let links = this.#links.get(path);
    if (!links) {
      const doc = this.read(path, kind);
      links = doc ? { plan: planLinks, design: designLinks }[kind](this, doc) : [];
      this.#links.set(path, links);
    }
    return links;
  }

  /** A run that has no design yet may have a PRD, a UI Spec or ADRs that are named after it. */
  membersOf(id: string): Members {
    return this.runs.get(id) ?? this.#withSources(id, noMembers(), [id]);
  }

  /** Adds the documents that the journal names, that these cite, and that are named after one of the features. */
  #withSources(id: string, found: Members, features: string[]): Members {
    const journaled = (kind: Kind): string[] =>
      this.#inJournal(id, kind).filter((path) => this.snapshot.kind(path));
    const members = { ...found, design: [...new Set([...found.design, ...journaled("design")])] };
    const links = (["plan", "design"] as const).flatMap((kind) =>
      members[kind].flatMap((path) => this.linksOf(path, kind)),
    );
    const sources = (kind: Kind): string[] => {
      if (!this.#byFeature.has(kind)) this.#byFeature.set(kind, groupBy(this.filesOf(kind), featureOf));
      const named = features.flatMap((feature) => this.#byFeature.get(kind)?.get(feature) ?? []);
      return [...new Set([...pathsIn(links, kind), ...named, ...journaled(kind)])];
    };
    return { ...members, prd: sources("prd"), "ui-spec": sources("ui-spec"), adr: sources("adr") };
  }

  /** A run keeps the id under which its journal was begun, whatever its plan comes to be called. */
  #register(members: Members): void {
    const paths = [...members.plan, ...members.design];
    const names = paths
      .flatMap((path) => [featureOf(path), stemOf(path)])
      .filter((name) => /^[^.]/.test(name));
    const free = names.filter((name) => !this.runs.has(name) && !this.#journaled.has(name));
    // A journal that has another plan is that of another run.
    const fits = (id: string): boolean =>
      this.#journaled.has(id) &&
      !this.runs.has(id) &&
      (members.plan.length === 0 ||
        this.#inJournal(id, "plan").every(
          (path) => members.plan.includes(path) || !this.snapshot.kind(path),
        ));
    const journaled = [...paths.flatMap((path) => this.#journalsNaming.get(path) ?? []), ...names].find(fits);
    const id = journaled ?? free[0] ?? (paths[0] ?? "").replaceAll("/", "-");
    this.runs.set(id, this.#withSources(id, members, [...new Set([id, ...paths.map(featureOf)])]));
  }
}

const catalogsOf = remembered((project: Project) =>
  remembered((protocol: Protocol) => new Catalog(project, protocol)),
);

export const catalogOf = (project: Project, protocol: Protocol): Catalog => catalogsOf(project)(protocol);
