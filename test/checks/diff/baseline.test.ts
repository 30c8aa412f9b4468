import { cases } from "../../support/cases";

cases([
  [
    "a commit that is not there is one finding",
    (run) => {
      const repo = run.start();
      return repo.write(run.seal("abc1234")).commit();
    },
    "error diff/baseline",
  ],
  [
    "an abbreviated id",
    (run) => {
      const repo = run.start();
      return repo.write(run.seal(repo.head.slice(0, 9))).commit();
    },
  ],
  [
    "a command that names another commit, which is never run",
    (run) => run.edit("00-worktree.md", "--name-only BASELINE", "1a2b3c4d; touch ran"),
    "error diff/baseline",
  ],
]);
