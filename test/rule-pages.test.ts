import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { allRules } from "../src/engine/registry";
import { buildWith, examplesUnder } from "./support/examples";
import { PROJECT } from "./support/repo";

async function problemsIn(page: string, heading: string) {
  const examples = examplesUnder(page, heading);
  expect(examples.length).toBeGreaterThan(0);
  const [name, variant = "default"] = (examples[0].options.fixture ?? "recursive-mode").split(":");
  const fixtures = await import(`./support/fixtures/${name}.ts`);
  return buildWith(fixtures[variant](), examples).problems({ base: examples[0].options.base });
}

describe.each(allRules().map((rule) => [rule.id, rule] as const))("%s", (id, rule) => {
  const page = () => readFileSync(`${PROJECT}/docs/rules/${id}.md`, "utf8");

  test("has one name for its source file and its page", () => {
    expect(existsSync(`${PROJECT}/src/checks/${id}.ts`)).toBe(true);
    expect(page().replace(/\s+/g, " ")).toContain(`# ${id} ${rule.summary}`);
  });

  test("reports the bad example", async () => {
    expect((await problemsIn(page(), "Bad")).map((problem) => problem.split(" ")[1])).toContain(id);
  });

  test("passes the good example", async () => {
    expect(await problemsIn(page(), "Good")).toEqual([]);
  });
});
