import { cases } from "../../support/cases";

cases([
  [
    "also when the diff is empty",
    (run) => {
      Object.assign(run.base, {
        "src/fetch.js": run.get("/src/fetch.js"),
        "test/fetch.test.js": run.get("/test/fetch.test.js"),
      });
      return run;
    },
    "error diff/claims",
  ],
  [
    "an ignored file cannot be verified",
    (run) => run.edit("03", "Changed Files: ", "Changed Files: `build/out.js`, "),
    "warning diff/claims",
  ],
  ["a glob that matches a change", (run) => run.edit("03", "Changed Files: ", "Changed Files: `src/*.js`, ")],
]);
