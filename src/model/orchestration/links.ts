import { type Citation, findCitations } from "../../markdown/citations";
import type { Document } from "../../markdown/document";
import type { Place } from "../../markdown/place";
import { nameOf } from "../../snapshot/snapshot";
import type { Passage } from "../relations/declared";
import { readingsOf } from "../relations/paths";
import { folderOf, kindOfPath, saysNothing } from "./data";
import type { Library } from "./library";
import { adrNumberOf } from "./names";

const LABELS = {
  skeleton: "skeletonLabel",
  "ui-spec": "uiSpecLabel",
  adr: "adrLabel",
  prd: "prdLabel",
  design: "designLabel",
} as const;
export type LinkKind = keyof typeof LABELS;
const DOCUMENT_KINDS = ["design", "adr", "prd", "ui-spec"] as const;

/** A document's reference to another file of the workflow. */
export interface Link {
  kind: LinkKind;
  at: Place;
  written: string;
  /** The passage that holds it. */
  text: string;
  /** Where it may point. */
  readings: string[];
  /** The one of them that exists. */
  path?: string;
}

const ADR_ID = /(?<![\w/-])ADR[-_ ]?\d+/gi;
const isFile = ({ snapshot }: Library, path: string): boolean =>
  (snapshot.kind(path) ?? "folder") !== "folder";

/** The kind of document in whose folder a cited path lies. */
function kindAt(library: Library, citation: Citation): LinkKind | undefined {
  const readings = readingsOf(citation);
  const kind = kindOfPath(
    library.protocol,
    readings.find((one) => isFile(library, one)) ?? readings[0] ?? "",
  );
  return DOCUMENT_KINDS.find((one) => one === kind);
}

function linkTo(library: Library, kind: LinkKind, citation: Citation, text: string): Link {
  const { path: written, at } = citation;
  const readings = readingsOf(citation);
  if (kind !== "skeleton" && !written.includes("/"))
    readings.push(`${folderOf(library.protocol, kind)}/${written}`);
  const number = kind === "adr" ? adrNumberOf(nameOf(written)) : undefined;
  // An ADR is known by its number, and is often cited without its title.
  const path =
    readings.find((one) => isFile(library, one)) ??
    (number === undefined ? undefined : library.adrNumbered(number));
  return { kind, at, written, text, readings, path };
}

/** The files that a passage names. With no `kind`, each is of the kind whose folder holds it. */
export function linksIn(library: Library, { text, at }: Passage, kind?: LinkKind): Link[] {
  const cited = findCitations(text, at).filter(
    ({ certain, path }) => certain && !path.includes("*") && (kind === "skeleton") !== path.endsWith(".md"),
  );
  const links = cited.flatMap((citation, index) => {
    const home = kind === "skeleton" ? kind : kindAt(library, citation);
    const own = kind ?? home;
    if (!own || (home && home !== own)) return [];
    const link = linkTo(library, own, citation, text);
    // After the first, a bare name that leads nowhere is part of a remark.
    return link.path || index === 0 || citation.path.includes("/") ? [link] : [];
  });
  const ids = kind === "adr" && !text.includes("://") ? (text.match(ADR_ID) ?? []) : [];
  links.push(...ids.map((path) => linkTo(library, "adr", { at, path, rooted: false, certain: true }, text)));
  const keyOf = ({ path, written }: Link): unknown =>
    path ?? (kind === "adr" ? adrNumberOf(nameOf(written)) : undefined) ?? written;
  return links.filter((link, index) => links.findIndex((other) => keyOf(other) === keyOf(link)) === index);
}

/** The lines of a plan's list of documents, each with the kind that its own label or its parent's gives. */
export function governingLines(library: Library, plan: Document): (Passage & { kind?: LinkKind })[] {
  const section = plan.section("Governing Documents") ?? plan.section("Related Documents") ?? plan.header;
  const kindOf = (label = ""): LinkKind | undefined =>
    (Object.keys(LABELS) as LinkKind[]).find((kind) => library.protocol.phrases(LABELS[kind]).occurIn(label));
  let parent: { indent: number; kind?: LinkKind } | undefined;
  return section.entries.map(({ text, at, label, indent }) => {
    const cell = /^\|([^|]*)\|/.exec(text);
    const inherited = parent && indent > parent.indent ? parent.kind : undefined;
    const kind = inherited ?? kindOf(label?.name ?? cell?.[1]);
    if (!inherited) parent = { indent, kind };
    // `ADR-0004: Queues` names the document in its label.
    const start = /\d/.test(label?.name ?? "") ? 0 : (label?.valueOffset ?? cell?.[0].length ?? 0);
    return { kind, text: text.slice(start), at: { ...at, column: at.column + start } };
  });
}

export function planLinks(library: Library, plan: Document): Link[] {
  const lines = governingLines(library, plan).filter(({ text }) => !saysNothing(library.protocol, text));
  const labelled = lines.flatMap((line) => (line.kind ? linksIn(library, line, line.kind) : []));
  // Under another label, a design is background reading, unless the plan has no other.
  const hasList = plan.section("Governing Documents") ?? plan.section("Related Documents");
  const rest = hasList ? lines.filter(({ kind }) => !kind) : plan.entriesMatching(/\.md/g);
  const others = rest.flatMap((line) => linksIn(library, line));
  return [...labelled, ...others.filter(({ kind }) => !labelled.some((link) => link.kind === kind))];
}

/** An item rests on the ADRs that it opens with. What it goes on to say may name others. */
function prerequisites(library: Library, design: Document): Link[] {
  return (design.section("Prerequisite ADRs")?.entries ?? []).flatMap(({ text, at, bullet }) => {
    if (saysNothing(library.protocol, text) || !(bullet || /^\W*(?:ADR|docs\/)/.test(text))) return [];
    const heads = text.replace(/^\|/, "").split(/[:：](?!\/)|\s[-–—]+\s|\||(?<!\])[(（]/, 2);
    const [head = "", second = ""] = heads;
    const named = /ADR[-_ ]?\d|\.md/i.test(head)
      ? head
      : /^\W*(?:ADR[-_ ]?\d|docs\/)/.test(second)
        ? second
        : "";
    return linksIn(library, { text: named, at }, "adr").map((link) => ({ ...link, text }));
  });
}

export function designLinks(library: Library, design: Document): Link[] {
  const uiSpecs = (design.section("Referenced UI Spec")?.entries ?? [])
    .filter(({ text, label }) => !saysNothing(library.protocol, label?.value ?? text))
    .flatMap((entry) => linksIn(library, entry, "ui-spec"));
  const convergence = design.section("Requirement Convergence");
  const mentioned = design
    .entriesMatching(/prd|ui-spec/gi)
    .flatMap((entry) =>
      convergence?.contains(entry.at) && /PRD/.test(entry.text)
        ? linksIn(library, entry, "prd")
        : linksIn(library, entry).filter(({ kind, path }) => path && (kind === "prd" || kind === "ui-spec")),
    );
  return [...prerequisites(library, design), ...uiSpecs, ...mentioned];
}
