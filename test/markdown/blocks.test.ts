import fc from "fast-check";
import { expect, test } from "vitest";
import { blankOut, blocksIn, findBlocks } from "../../src/markdown/blocks";

const LINES = [
  "",
  "",
  "",
  "text",
  "```js title",
  "~~~ a b",
  "> 中文 text",
  "\t- tab item",
  "Audit: PASS",
  "## Heading",
  "# Title",
  "- item",
  "  - nested",
  "    - deep",
  "1. step",
  "-",
  "- ```",
  "```",
  "```js",
  "````",
  "~~~",
  "  ```",
  "    indented",
  "\ttab",
  "-     wide",
  "> quote",
  "  > inner",
  "<!--",
  "-->",
  "<!-- one -->",
  "a <!-- b",
  "`<!--`",
  "<div>",
  "</div>",
  "<pre>",
  "</pre>",
  "- <blank>",
  "- <pre>",
  "---",
  "===",
  "* * *",
  "| a | b |",
  "|---|---|",
  "  more",
  "[a]: b",
];

test("reading in stretches finds what remark finds in the whole file", () => {
  const property = fc.property(
    fc.array(fc.constantFrom(...LINES), { maxLength: 24, size: "max" }),
    (lines) => {
      const text = `${lines.join("\n")}\n`;
      const [sliced, whole] = [findBlocks(text), blocksIn(text, 0, text.length, false).blocks];
      expect(blankOut(text, sliced)).toBe(blankOut(text, whole));
      expect(sliced.map(({ kind, unclosed }) => [kind, unclosed])).toEqual(
        whole.map(({ kind, unclosed }) => [kind, unclosed]),
      );
    },
  );
  fc.assert(property, { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 3000) });
});

test.each([
  ["```\n", true],
  ["```\na\n\n\n", true],
  ["````\n```\n", true],
  ["```\n```\n", false],
  ["```\na\n\n```", false],
  ["- ```\n  a\n  ```\n", false],
])("whether the fence in %j is unclosed: %s", (text, unclosed) => {
  expect(findBlocks(text)).toMatchObject([{ kind: "code", unclosed }]);
});
