import { builtCases } from "../../support/cases";
import notes, { BRIEF, OUTCOME } from "../../support/fixtures/notes";

builtCases(
  ["a document before the one that it rests on", () => notes().delete(BRIEF), "error structure/order"],
  [
    "one finding for two such documents",
    () => notes().delete(BRIEF).set("notes/one/appendix.md", "# More\n"),
    "error structure/order",
  ],
  ["a run that is not finished", () => notes().delete(OUTCOME)],
);
