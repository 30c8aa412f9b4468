import { cases } from "../../support/cases";
import { RUN, sealed, withoutReceipts } from "../../support/fixtures/recursive-mode";

const PLAN = `${RUN}/02-to-be-plan.md`;
const resealed = (repo, time) =>
  repo.write({ [PLAN]: sealed(`${repo.read(PLAN)}More\n`, time).text }).commit();

cases(
  [
    [
      "rewritten under the same time, with every hash redone",
      (run) => resealed(run.build(), "2026-03-02T14:00:00Z"),
      "error lock/history",
    ],
    [
      "locked anew with no recorded reopening",
      (run) => resealed(run.build(), "2026-03-02T14:10:00Z"),
      "warning lock/history",
    ],
    [
      "rewritten and then restored",
      (run) => {
        const repo = resealed(run.build(), "2026-03-02T14:00:00Z");
        repo.git("revert", "--no-edit", "HEAD");
        return repo;
      },
    ],
    ["the whole run may be removed", (run) => run.build().remove(RUN).commit()],
  ],
  withoutReceipts,
);
