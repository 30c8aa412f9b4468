import { builtCases } from "../../support/cases";
import closedTask, { FIRST, RECORD, TASK } from "../../support/fixtures/handoff";
import { Repo } from "../../support/repo";

function inCommits(...commits: string[][]) {
  const task = closedTask();
  const repo = Repo.create(
    Object.fromEntries(Object.entries(task.files).filter(([path]) => !path.startsWith(TASK))),
  );
  for (const names of commits)
    repo.write(Object.fromEntries(names.map((name) => [task.pathOf(name), task.get(name)]))).commit();
  return repo;
}

builtCases(
  [
    "one commit for each file",
    () => inCommits(["prd.md"], ["delivery-plan.md", "arch-design.md"], ["001"], ["execute-log.md"]),
  ],
  [
    "17: the challenge comes after the work",
    () =>
      closedTask()
        .stopAt("execute-log.md")
        .section("001", RECORD, "")
        .build()
        .write({ [FIRST]: closedTask().get("001") })
        .commit(),
    "error handoff/commit-order",
  ],
  [
    "23: the plan comes before the PRD",
    () => inCommits(["delivery-plan.md", "arch-design.md"], ["prd.md"]),
    "error handoff/commit-order",
  ],
  [
    "24: ready only after the work",
    () =>
      closedTask()
        .edit("001", "readiness_status: handoff-ready", "readiness_status: blocked")
        .build()
        .write({ [FIRST]: closedTask().get("001") }),
    "error handoff/commit-order",
  ],
  [
    "a handoff that is renamed later",
    () =>
      closedTask()
        .build()
        .remove(FIRST)
        .write({ [FIRST.replace("-engineer", "")]: closedTask().get("001") })
        .commit(),
  ],
);
