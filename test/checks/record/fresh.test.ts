import { cases } from "../../support/cases";

cases([
  ["the hash of another text", (run) => run.edit("record", "HASH_OF_03", "HASH_OF_02"), "error record/fresh"],
]);
