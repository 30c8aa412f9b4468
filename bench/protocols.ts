import closedTask, { TASK, ID as TASK_ID } from "../test/support/fixtures/handoff";
import { RUN } from "../test/support/fixtures/journal";
import { longJournal } from "../test/support/fixtures/journal-long";
import crossLayer, { PATHS } from "../test/support/fixtures/orchestration";
import { CHANGE, implemented } from "../test/support/fixtures/subagent-driven-development";
import { Repo } from "../test/support/repo";
import { heading, medians, ms, ours, row } from "./timing";

const COPIES = 200;

/** A conforming run of each protocol, with a shell command that makes copy `$n` of it. */
const RUNS: Record<string, [build: () => Repo, copy: string]> = {
  handoff: [
    () => closedTask().build(),
    `cp -r ${TASK} ${TASK}-$n; find ${TASK}-$n -type f -exec sed -i "s/${TASK_ID}/${TASK_ID}-$n/g" {} +`,
  ],
  "subagent-driven-development": [() => implemented().build(), `cp -r ${CHANGE} ${CHANGE}-$n`],
  orchestration: [() => crossLayer().build(), `cp ${PATHS.plan} "$(dirname ${PATHS.plan})/copy-$n.md"`],
};

export function otherProtocols(): void {
  heading("The other protocols", "Command", "1 run", `${COPIES} more runs`);
  for (const [protocol, [build, copy]] of Object.entries(RUNS)) {
    const [one, many] = [build(), build()];
    many.shell(`for n in $(seq ${COPIES}); do ${copy}; done`);
    many.commit();
    for (const command of ["lint", "status"]) {
      const jobs = [one, many].map(({ root }) => ours(root, command));
      row(`\`${command}\`, ${protocol}`, ...medians(jobs, 3).map(ms));
    }
  }

  heading("The journal", "Command", "11 events", "10,001 events");
  const records = [11, 10_001].map((length) => {
    const repo = Repo.create(longJournal(length)).commit();
    const job = ours(repo.root, "record", "build", "--run-id", RUN, "--data", '{"agentId":"last"}');
    return { ...job, before: () => void repo.git("checkout", "--quiet", "--", ".") };
  });
  row("`record`", ...medians(records, 3).map(ms));
}
