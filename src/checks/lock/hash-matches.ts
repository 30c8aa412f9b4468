import { Lockable } from "../../model/recursive/lockable";
import { defineRule } from "../rule";

export default defineRule({
  id: "lock/hash-matches",
  summary: "A locked file has not changed since it was locked.",
  severity: "error",
  appliesTo: [Lockable],
  check({ lock, path }, report) {
    if (lock?.hashField && lock.recordedHash && !lock.intact) {
      report(lock.hashField.at, "This file changed after it was locked.", {
        help: "Restore it and put the correction in an addendum (`recursive next --addendum`), or run `recursive reopen`.",
        cause: `rewritten ${path}`,
      });
    }
  },
});
