import { builtCases } from "../../support/cases";
import notes, { BRIEF, OUTCOME } from "../../support/fixtures/notes";

builtCases(
  [
    "a blank that later work rests on",
    () => notes().edit(BRIEF, "It is slow.", "It is <describe how>."),
    "error structure/no-blanks",
  ],
  ["a blank in a draft", () => notes().delete(OUTCOME).edit(BRIEF, "It is slow.", "<describe Problem>")],
  [
    "a blank that is only quoted",
    () => notes().edit(BRIEF, "It is slow.", "The scaffold writes `<describe it>`."),
  ],
);
