import fc from "fast-check";
import { expect, test } from "vitest";
import { Workspace } from "../../src/engine/workspace";
import { parseEvent } from "../../src/hooks/events";
import { findCitations } from "../../src/markdown/citations";
import { Document } from "../../src/markdown/document";
import { readRawDiff } from "../../src/snapshot/raw-diff";
import { withImplementers } from "../support/fixtures/recursive-mode";

/** Set FUZZ_RUNS for a longer search. */
const runs = (byDefault: number) => ({ seed: 3, numRuns: Number(process.env.FUZZ_RUNS ?? byDefault) });

const PIECES = [
  "\n",
  "\n\n",
  "## ",
  "### ",
  "- ",
  "  ",
  "    ",
  "\t",
  "`",
  "```",
  "|",
  " | ",
  "|---|",
  ": ",
  "：",
  "**",
  "[",
  "](",
  ")",
  "<",
  ">",
  "<!--",
  "-->",
  "R1",
  "Status",
  "PASS",
  "../",
  "/",
  "\\",
  "*",
  "{a,b}",
  "a.md",
  "src",
  "无",
  "🎉",
  "\ud800",
  "\r",
  "---",
  "[x]",
  "__proto__",
  "constructor",
  "99999999999",
];
const noise = fc.array(fc.constantFrom(...PIECES), { maxLength: 30 }).map((pieces) => pieces.join(""));

test("the document, row and path readers take anything, and point inside the text", () => {
  const property = fc.property(noise, (text) => {
    const doc = new Document("a.md", text);
    const { entries, rows, tables, citations } = doc.body;
    const places = [...entries, ...rows, ...tables, ...citations, ...doc.headings].map(({ at }) => at);
    expect(places.filter(({ line, column }) => line < 1 || line > doc.lines.length || column < 1)).toEqual(
      [],
    );
    expect(findCitations(text, doc.body.at, true).filter(({ path }) => path.startsWith("/"))).toEqual([]);
  });
  fc.assert(property, runs(2000));
});

test("every rule takes a run with noise anywhere in it", () => {
  const repo = withImplementers().build();
  const paths = repo.git("ls-files", ".recursive/run").split("\n");
  const workspace = new Workspace(repo.root);
  const property = fc.property(
    fc.constantFrom(...paths),
    fc.nat(),
    fc.nat(200),
    noise,
    (path, at, cut, inserted) => {
      const text = repo.read(path);
      const start = at % text.length;
      workspace.setBuffer(path, text.slice(0, start) + inserted + text.slice(start + cut));
      const { findings } = workspace.check().result;
      workspace.setBuffer(path, undefined);
      expect(
        findings.filter(({ line, message }) => !(line >= 1) || /undefined|\[object|NaN/.test(message)),
      ).toEqual([]);
    },
  );
  fc.assert(property, runs(400));
});

test("the readers of hook events and of git's output never fail in an unforeseen way", () => {
  const event = fc.record({
    hook_event_name: fc.constantFrom("PreToolUse", "postToolUse", "Stop", "constructor", 7),
    tool_name: fc.constantFrom("Write", "Edit", "apply_patch", null),
    tool_input: fc.oneof(
      fc.jsonValue(),
      fc.dictionary(fc.constantFrom("file_path", "command", "edits", "content"), fc.jsonValue()),
    ),
    cwd: fc.jsonValue(),
    workspace_roots: fc.jsonValue(),
    loop_count: fc.jsonValue(),
  });
  const git = { checkout: { prefix: "" }, relative: String } as never;
  const property = fc.property(event, noise, (value, output) => {
    expect(readRawDiff(git, output.replaceAll("\n", "\0")).length).toBeGreaterThan(0);
    try {
      parseEvent(JSON.stringify(value), "/");
    } catch (error) {
      expect((error as Error).name).toBe("UsageError");
    }
  });
  fc.assert(property, runs(500));
});
