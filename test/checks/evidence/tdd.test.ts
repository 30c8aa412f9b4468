import { cases } from "../../support/cases";

cases([
  [
    "identical logs",
    (run) => run.set("evidence/logs/green/retry.log", run.get("evidence/logs/red/retry.log")),
    "warning evidence/tdd",
  ],
  ["a GREEN log cited as RED", (run) => run.edit("03", "logs/red/", "logs/green/"), "error evidence/tdd"],
  [
    "a pragmatic mode needs its section",
    (run) => run.edit("03", "Mode: strict", "Mode: pragmatic"),
    "error structure/sections",
  ],
]);
