import { cases } from "../../support/cases";

const GREEN = "evidence/logs/green/retry.log";

cases([
  ["a log that five phases cite is missing once", (run) => run.delete(GREEN), "error evidence/exists"],
  ["an empty log", (run) => run.set(GREEN, ""), "error evidence/exists"],
  [
    "an ignored log",
    (run) => {
      run.base[".gitignore"] = "qa.log\n";
      return run;
    },
    "error evidence/exists",
  ],
  [
    "a path on another machine",
    (run) =>
      run.edit("04", `Verification Evidence: \`${GREEN}`, "Verification Evidence: `C:\\Users\\me\\out.log"),
    "warning evidence/exists",
  ],
  [
    "a command is not a path",
    (run) => run.edit("04", "Verification Evidence: ", "Verification Evidence: `node --test test/gone.js`, "),
  ],
]);
