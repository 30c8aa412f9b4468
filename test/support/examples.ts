import { remark } from "remark";
import { type Fixture, withSection } from "./fixture";
import { type Repo, replaceOnce } from "./repo";

/** One fenced block of a doc page. CONTRIBUTING.md describes the words after the fence. */
interface Example {
  language: string;
  text: string;
  options: Record<string, string>;
}

export function examplesUnder(page: string, heading: string): Example[] {
  let current = "";
  return remark()
    .parse(page)
    .children.flatMap((node) => {
      if (node.type === "heading" && node.depth === 2)
        current = (node.children[0] as { value: string }).value;
      if (node.type !== "code" || current !== heading) return [];
      const words = [...(node.meta ?? "").matchAll(/([\w-]+)(?:=(?:"([^"]*)"|(\S+)))?/g)];
      const options = Object.fromEntries(
        words.map(([, key, quoted, bare]) => [key, quoted ?? bare ?? "yes"]),
      );
      return options.file ? [{ language: node.lang ?? "", text: node.value, options }] : [];
    });
}

function applied({ language, text, options }: Example, read: () => string) {
  if (options.section) return withSection(read(), options.section, text);
  if (language !== "diff") return text === "" ? "" : `${text}\n`;
  const side = (dropped: string) =>
    text
      .split("\n")
      .filter((line) => !line.startsWith(dropped))
      .map((line) => `${line.slice(1)}\n`)
      .join("");
  return replaceOnce(read(), side("+"), side("-"));
}

/** Builds the fixture with the examples applied. Those marked `afterwards` go into a later commit. */
export function buildWith(fixture: Fixture, examples: Example[]): Repo {
  for (const example of examples.filter(({ options }) => !options.afterwards)) {
    const { file } = example.options;
    if (example.options.delete) fixture.delete(file);
    else
      fixture.set(
        file,
        applied(example, () => fixture.get(file)),
      );
  }
  const repo = fixture.build();
  for (const example of examples.filter(({ options }) => options.afterwards)) {
    const path = fixture.pathOf(example.options.file);
    if (example.options.delete) repo.remove(path);
    else repo.write({ [path]: applied(example, () => repo.read(path)) });
    repo.commit("chore(docs): a later change");
  }
  return repo;
}
