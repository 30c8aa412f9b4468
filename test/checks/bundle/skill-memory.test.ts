import { cases } from "../../support/cases";

cases([
  [
    "not where there is no such file",
    (run) => {
      delete run.base[".recursive/memory/skills/SKILLS.md"];
      return run
        .section("bundle", "Prior Recursive Evidence", "- none")
        .edit("record", /- `\S*SKILLS.md`\n/g, "");
    },
  ],
]);
