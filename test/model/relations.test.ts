import fc from "fast-check";
import { expect, test } from "vitest";
import { commitOrder, firstCommit, textAt } from "../../src/model/relations/commit-order";
import { cycles } from "../../src/model/relations/cycles";
import { repeats, unresolved } from "../../src/model/relations/ids";
import { overlaps } from "../../src/model/relations/write-scopes";
import { Repository } from "../../src/snapshot/repository";
import { Repo } from "../support/repo";

test("each repeat is paired with the first", () => {
  expect(repeats(["a1", "b1", "a2", "a3"], (item) => item[0])).toEqual([
    { first: "a1", repeat: "a2" },
    { first: "a1", repeat: "a3" },
  ]);
});

test("another spelling of an id resolves, and another number does not", () => {
  const references = ["ac-1", "AC 001", "AC-10", "11.1"].map((id) => ({ id }));
  expect(unresolved(references, ["AC-001", "1.11"])).toEqual([{ id: "AC-10" }, { id: "11.1" }]);
});

test("a knot gives one cycle, from its earliest node", () => {
  const edges: Record<string, string[]> = { a: ["c"], b: ["c", "d"], c: ["b"], d: ["b"], e: ["e"] };
  expect(cycles(Object.keys(edges), (node) => edges[node])).toEqual([["b", "c"], ["e"]]);
});

test("a long chain does not overflow the stack", () => {
  const nodes = Array.from({ length: 30_000 }, (_, index) => index);
  expect(cycles(nodes, (node) => [(node + 1) % nodes.length])).toEqual([nodes]);
});

test("a cycle is found exactly where the graph cannot be sorted", () => {
  const graphs = fc.array(fc.array(fc.nat(5), { maxLength: 2 }), { minLength: 6, maxLength: 6 });
  const property = fc.property(graphs, (edges) => {
    const sorted = new Set<number>();
    for (const _ of edges) {
      for (const [node, next] of edges.entries()) if (next.every((one) => sorted.has(one))) sorted.add(node);
    }
    const found = cycles([...edges.keys()], (node) => edges[node]);
    expect(found.length > 0).toBe(sorted.size < edges.length);
    for (const loop of found) {
      for (const [index, node] of loop.entries())
        expect(edges[node]).toContain(loop[(index + 1) % loop.length]);
    }
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ["src/a.ts", "./src/a.ts", "src/a.ts"],
  ["src/", "src/a.ts", "src/a.ts"],
  ["src/api/a.ts", "src/**", "src/api/a.ts"],
  ["src/*.ts", "src/a.ts", "src/a.ts"],
  ["**/*.css", "web/a.css", "web/a.css"],
  ["src/*.ts", "src/*.ts", "src/*.ts"],
  [".", "a.ts", "a.ts"],
  ["src/*.ts", "src/*.css", undefined],
  ["src/api", "src/api-client", undefined],
  ["app/[id]/page.ts", "app/i/page.ts", undefined],
])("%s and %s overlap in %s", (one, other, path) => {
  expect(overlaps([one, other], (claim) => [claim]).map((overlap) => overlap.path)).toEqual(
    path ? [path] : [],
  );
});

test("writers in sequence may share a file", () => {
  const found = overlaps(
    [1, 2, 3],
    () => ["a", "b"],
    (first, second) => second - first > 1,
  );
  expect(found).toEqual([{ first: 1, second: 3, path: "a" }]);
});

test("the order of commits, and a shallow clone that cannot tell it", () => {
  const repo = Repo.create({ "a.md": "draft" }).commit();
  const first = repo.head;
  const second = repo.write({ "a.md": "final", "b.md": "b" }).commit().head;
  const repository = new Repository(repo.write({ "c.md": "c" }).root);
  const [a, b, c] = ["a.md", "b.md", "c.md"].map((path) => firstCommit(repository, path));
  expect([a, b, c]).toEqual([first, second, undefined]);
  expect(firstCommit(repository, "a.md", { holds: (text) => text === "final" })).toBe(second);
  expect([a, b, c].map((moment) => commitOrder(repository, moment, b))).toEqual([
    "before",
    "together",
    "after",
  ]);
  expect([textAt(repository, "a.md", first), textAt(repository, "b.md", first)]).toEqual([
    "draft",
    undefined,
  ]);
  expect(() => firstCommit(new Repository(repo.clone("--depth=1").root), "a.md")).toThrow("shallow");
});
