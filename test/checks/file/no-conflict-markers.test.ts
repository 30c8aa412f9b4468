import { cases } from "../../support/cases";

cases([
  [
    "in a bundle",
    (run) =>
      run.section(
        "bundle",
        "Required Output",
        "<<<<<<< ours\n- Findings and a verdict\n=======\n\n>>>>>>> theirs",
      ),
    "error file/no-conflict-markers",
  ],
  ["quoted in a code block", (run) => run.section("04", "Environment", "```\n<<<<<<< ours\n```")],
]);
