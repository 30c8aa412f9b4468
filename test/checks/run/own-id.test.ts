import { cases } from "../../support/cases";

cases([
  [
    "a longer id is another run",
    (run) => run.edit("record", "Run ID: `add-retry`", "Run ID: `add-retry-2`"),
    "error run/own-id",
  ],
  [
    "a path with backslashes",
    (run) => run.edit("04", "`/.recursive/run/add-retry/`", "`C:\\repo\\.recursive\\run\\add-retry\\`"),
  ],
]);
