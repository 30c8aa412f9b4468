import fc from "fast-check";
import { expect, test } from "vitest";
import validRun, { withImplementers } from "./support/fixtures/recursive-mode";

const LABEL = /^(- )?(?!Status|R1)([A-Z][\w /-]+):(?= |$)/gm;
const ENUMS = /(Mode|Availability|Decision|Audit|Coverage|Approval|Compliance|Relevance): ([\w-]+)$/gm;

function metadataAsTable(text: string) {
  return text.replace(
    /(?<=## Metadata\n\n)(?:- .*\n)+/,
    (lines) => `| Field | Value |\n|---|---|\n${lines.replace(/^- (.*?): (.*)$/gm, "| $1 | $2 |")}`,
  );
}

/** Each keeps the meaning. They are applied in this order, so that each still finds what it looks for. */
const REWRITES: Record<string, (text: string) => string> = {
  table: metadataAsTable,
  frontmatter: (text) =>
    text.replace(/^(Run: .*\nPhase: .*\n)/, (lines) => `---\n${lines.replaceAll("`", '"')}---\n`),
  "wrapped rows": (text) => text.replace(/ \| (?=(?:Implementation|Verification|Summary))/g, "\n  | "),
  "nested lists": (text) => text.replace(/(?<=:\n)(?:- `.*\n)+/g, (lines) => lines.replace(/^-/gm, "  -")),
  "backticked values": (text) => text.replace(ENUMS, "$1: `$2`"),
  "quoted values": (text) => text.replace(ENUMS, '$1: "$2"'),
  "value case": (text) =>
    text.replace(
      /: (\W?)(PASS|self-audit|strict|available|accepted)\b/g,
      (_, mark, word) => `: ${mark}${word[0].toUpperCase()}${word.slice(1).toLowerCase()}`,
    ),
  "linked paths": (text) => text.replace(/`(src\/fetch\.js)`/g, "[the client](/$1#L1)"),
  "bare paths": (text) => text.replace(/`(test\/fetch\.test\.js)`/g, "$1"),
  backslashes: (text) => text.replace(/`evidence\/[^`]*`/g, (path) => path.replaceAll("/", "\\")),
  "bold labels": (text) => text.replace(LABEL, "$1**$2:**"),
  "full-width colons": (text) => text.replace(/^(- [A-Z][\w /-]+): /gm, "$1："),
  "label case": (text) => text.replace(LABEL, (label) => label.toLowerCase()),
  "heading case": (text) => text.replace(/^#{2,3} .*/gm, (heading) => heading.toLowerCase()),
  "no markers on fields": (text) => text.replace(/^- (?=\**[a-z][\w /-]+[:：])(?!R1|SP)/gim, ""),
  "star markers": (text) => text.replace(/^( *)- /gm, "$1* "),
  "plus markers": (text) => text.replace(/^( *)- /gm, "$1+ "),
  "quoted examples": (text) =>
    `${text}\n\`\`\`\n## Gaps Found\nAudit: FAIL\n- [ ] task\n\`\`\`\n\n> Approval: FAIL\n\n<!-- Coverage: FAIL -->\n`,
  "trailing spaces": (text) => text.replace(/(?<=\S)$/gm, "  "),
  crlf: (text) => text.replaceAll("\n", "\r\n"),
  "byte order mark": (text) => `\uFEFF${text}`,
};

const flawed = () =>
  validRun()
    .section("03", "Gaps Found", "- R1 is untested.")
    .section("bundle", "Changed Files Reviewed", "- `test/fetch.test.js`")
    .edit("04", "Status: verified", "Status: implemented");

test.each([
  ["a valid run", withImplementers],
  ["a flawed run", flawed],
])("harmless rewrites never change the findings of %s", (_, start) => {
  const findingsOf = (run: ReturnType<typeof start>) =>
    run
      .build()
      .lint()
      .findings.map(({ rule, severity, file }) => `${severity} ${rule} ${file}`)
      .sort();
  const expected = findingsOf(start());
  const property = fc.property(fc.subarray(Object.keys(REWRITES)), (chosen) => {
    const run = start();
    for (const [path, text] of Object.entries(run.files)) {
      if (path.includes("/run/") && path.endsWith(".md"))
        run.files[path] = chosen.reduce((result, name) => REWRITES[name](result), text);
    }
    expect(findingsOf(run)).toEqual(expected);
  });
  fc.assert(property, { seed: 11, numRuns: 25 });
});
