import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "glob";
import { expect, test } from "vitest";
import { allRules } from "../src/engine/registry";
import { PROJECT } from "./support/repo";

const pages = globSync(["*.md", "docs/*.md", "docs/protocols/*.md"], { cwd: PROJECT }).sort();
const read = (page: string) => readFileSync(join(PROJECT, page), "utf8");

test("the rule index lists every rule; `npx vitest run test/docs -u` writes it", async () => {
  const rows = allRules()
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))
    .map(
      ({ id, severity, summary }) =>
        `| [${id}](${id}.md) | ${severity} | ${summary.replaceAll("|", "\\|")} |`,
    );
  const head = ["# Rules", "", "`recursive explain <rule>` prints the same pages.", ""];
  const index = [...head, "| Rule | Default | Checks that |", "|---|---|---|", ...rows, ""].join("\n");
  await expect(index).toMatchFileSnapshot("../docs/rules/README.md");
});

test.each(pages)("%s links only to files that exist", (page) => {
  const links = [...read(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, link]) => link);
  expect(links.filter((link) => !existsSync(join(PROJECT, dirname(page), link)))).toEqual([]);
});

test("the handoff contract names only rules that exist", () => {
  const named = read("docs/handoff-contract.md").match(/(?<=`)[a-z]+\/[a-z-]+(?=`)/g) ?? [];
  expect(named.length).toBeGreaterThan(30);
  expect(allRules().map(({ id }) => id)).toEqual(expect.arrayContaining(named));
});
