import { cases } from "../../support/cases";
import { addendum } from "../../support/fixtures/recursive-mode";

const alsoNames = (run, path) => {
  for (const name of ["03", "03.5", "04", "06", "07", "08", "bundle"])
    run.set(
      name,
      run
        .get(name)
        .replaceAll("- `src/fetch.js`\n", `- \`src/fetch.js\`\n- ${path}\n`)
        .replace("Changed Files: ", `Changed Files: ${path}, `),
    );
  return run.section("bundle", "Targeted Code References", "- `src/fetch.js`");
};
const without = (run, path) => {
  const repo = run.start();
  return repo.write(run.seal(repo.head)).remove(path);
};

cases([
  [
    "a folder does not account for its files",
    (run) => run.stopAt("03").edit("03", "- Changed files:\n- `src/fetch.js`", "- Changed files:\n- `src/`"),
    "error diff/accounted-for",
  ],
  [
    "named in the audit, and in no row",
    (run) => run.edit("04", "Changed Files: `src/fetch.js`, ", "Changed Files: "),
    "error diff/accounted-for",
  ],
  [
    "phase 6 accounts for the decisions",
    (run) => run.edit("06", "\n- `.recursive/DECISIONS.md`", ""),
    "error diff/accounted-for",
  ],
  [
    "a locked addendum accounts for a file",
    (run) =>
      run
        .stopAt("03")
        .set("/src/extra.js", "1\n")
        .set("addenda/03-implementation-summary.addendum-01.md", addendum("- `src/extra.js`")),
  ],
  [
    "a bare path with spaces and Chinese",
    (run) => alsoNames(run.set("/docs/使用 说明.md", "1\n"), "docs/使用 说明.md"),
  ],
  [
    "a link, and no extension",
    (run) => alsoNames(run.set("/Makefile", "all:\n"), "[the build](/Makefile#L1)"),
  ],
  [
    "backslashes and a line number",
    (run) => alsoNames(run.set("/src/a/[id].js", "1\n"), "`src\\a\\[id].js:12`"),
  ],
  ["a deleted file that is named", (run) => without(alsoNames(run, "`src/url.js`"), "src/url.js").commit()],
  [
    "a deleted file that is not",
    (run) => without(run.stopAt("03"), "src/url.js"),
    "error diff/accounted-for",
  ],
  [
    "an edited, unstaged rename, by its new name",
    (run) =>
      without(
        alsoNames(run.set("/src/link.js", `${run.base["src/url.js"]}// more\n`), "`src/link.js`"),
        "src/url.js",
      ),
  ],
]);
