import { cases } from "../../support/cases";
import { RUN } from "../../support/fixtures/recursive-mode";

cases([
  [
    "a record in UTF-16 is one finding, not one for each rule that reads it",
    (run) => run.build().write({ [`${RUN}/subagents/review.md`]: Buffer.from(run.get("record"), "utf16le") }),
    "error file/readable",
  ],
  ["an empty bundle is one finding", (run) => run.set("bundle", ""), "error file/readable"],
]);
