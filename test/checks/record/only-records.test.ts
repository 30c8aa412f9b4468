import { cases } from "../../support/cases";

cases([
  [
    "a transcript in Markdown is one finding",
    (run) => run.set("subagents/chat.md", "user: review this\n"),
    "error record/only-records",
  ],
  ["a keep file", (run) => run.set("subagents/.gitkeep", "")],
]);
