import { cases } from "../../support/cases";

cases([
  [
    "a copy that names its original",
    (run) => run.set("evidence/review-bundles/copy.md", run.get("bundle")),
    "error bundle/subject",
  ],
]);
