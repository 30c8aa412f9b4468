import { cases } from "../../support/cases";

cases([
  [
    "as a field's value, once",
    (run) => run.edit("03.5", "Nothing changed after the work was handed back.", "[describe it]"),
    "error file/no-placeholders",
  ],
  [
    "as a value in a row",
    (run) =>
      run.edit(
        "02",
        "Status: planned | Implementation Surface: `src/fetch.js`",
        "Status: planned | Implementation Surface: TBD",
      ),
    "error file/no-placeholders",
  ],
  [
    "as a list item of a record",
    (run) => run.section("record", "Verification Handoff", "- `<path>`\n- ..."),
    "error file/no-placeholders",
    "error file/no-placeholders",
  ],
  [
    "inside a sentence, a link or a comment, it is none",
    (run) =>
      run.section(
        "04",
        "Environment",
        "- The `<script>` tag and Array<string>...\n- [Node](https://example.com)\n<!-- <hint> -->\n\n<details>\n<summary>More</summary>\n</details>",
      ),
  ],
  [
    "in a draft that claims nothing, it is open work",
    (run) =>
      run.stopAt("01", { draft: true }).edit("01", /PASS/g, "FAIL").section("01", "Evidence", "- <what>"),
  ],
]);
