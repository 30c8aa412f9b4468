import type { Field } from "../../markdown/field";
import { hashIn, statusOf } from "../../model/recursive/lock";
import { Lockable } from "../../model/recursive/lockable";
import { listOf, quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "lock/fields",
  summary: "A locked file has a valid `LockedAt` and `LockHash`, and a draft has no `LockHash`.",
  severity: "error",
  appliesTo: [Lockable],
  check({ lock, doc, statusAt }, report) {
    const help = "Set `Status: DRAFT`, remove the `LockedAt` and `LockHash` lines, and run `recursive lock`.";
    if (!lock) {
      const stray = doc.field("LockHash");
      if (statusOf(doc) === "DRAFT" && stray && hashIn(stray)) {
        report(stray.at, "This file has a `LockHash`, and its status is DRAFT.", {
          help: "Restore `Status: LOCKED`, or unseal it with `recursive reopen --reason <why>`.",
          cause: `unsealed ${doc.path}`,
        });
      }
      return;
    }
    const { timeField, hashField } = lock;
    const absent = [...(timeField ? [] : ["LockedAt"]), ...(hashField ? [] : ["LockHash"])];
    if (absent.length > 0)
      report(statusAt, `The status is LOCKED, and the file lacks ${listOf(absent)}.`, { help });
    const reportValue = (field: Field, expected: string): void =>
      report(field.valueAt, `${quote(field.label)} is ${quote(field.value)}; expected ${expected}.`, {
        help,
        cause: `unfilled ${doc.path}:${field.at.line}`,
      });
    if (timeField && lock.time === undefined) reportValue(timeField, "a time such as `2026-05-04T09:30:00Z`");
    if (hashField && !lock.recordedHash) reportValue(hashField, "64 hex digits");
  },
});
