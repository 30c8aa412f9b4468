import { cases } from "../../support/cases";

const HEAD = "/.recursive/run/other/journal.head";

cases([
  [
    "a journal of a protocol that is off",
    (run) => run.set(HEAD, '{"protocol":"handoff"}\n'),
    "error run/protocol-on",
  ],
]);
