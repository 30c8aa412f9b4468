import { cases } from "../../support/cases";
import { RUN, sealed } from "../../support/fixtures/recursive-mode";

const RECEIPT = `${RUN}/locks/04-test-summary.receipt.json`;

cases([
  ["an edited receipt", (run) => run.build().edit(RECEIPT, "T17", "T18"), "error lock/receipts"],
  [
    "a receipt that lacks a key",
    (run) => run.build().edit(RECEIPT, "artifact_hash", "hash"),
    "error lock/receipts",
  ],
  [
    "all receipts deleted, where history had them",
    (run) => run.build().remove(`${RUN}/locks`).commit(),
    "error lock/receipts",
  ],
  ["none ever", (run) => Object.assign(run, { keepsReceipts: false })],
  [
    "a hash recomputed before anything was committed",
    (run) => {
      const repo = run.start();
      const files = run.seal(repo.head);
      const path = run.pathOf("02");
      return repo.write({ ...files, [path]: sealed(`${files[path]}More\n`, "2026-03-02T14:00:00Z").text });
    },
    "error lock/receipts",
  ],
]);
