import { expect, test } from "vitest";
import { canonical } from "../../src/model/journal/events";
import { mismatch } from "../../src/model/journal/match";
import { keysOf, valueAt } from "../../src/model/journal/paths";
import type { Match } from "../../src/protocol/journal";

const values = {
  status: "DONE",
  passed: false,
  files: ["a", "b"],
  at: "2030-01-02T00:00:00Z",
  reviewers: [
    { name: "spec", findings: [{ severity: "LOW" }] },
    { name: "quality", findings: [{ severity: "HIGH" }] },
  ],
  $last: { files: ["a"], wanted: ["spec", "python"], due: "2030-01-01T00:00:00Z" },
};

test.each<[Match, string | undefined]>([
  [{ status: ["DONE", "PARTIAL"], passed: false, files: "b" }, undefined],
  [{ status: ["BLOCKED", "PARTIAL"] }, "`status` is `DONE`; expected `BLOCKED` or `PARTIAL`."],
  [{ model: "$last.model", passed: { present: true }, constructor: { present: false } }, undefined],
  [{ status: "$last.status" }, "`status` is `DONE`; expected nothing."],
  [{ files: "$last.files" }, "`files` is `a, b`; expected `a`."],
  [{ reason: { present: true } }, "`reason` is empty; expected a value."],
  [{ files: { all: "$last.files" } }, "`files` is `a, b`; expected each item to be `a`."],
  [{ reviewers: { some: { name: "quality", "findings[].severity": "HIGH" } } }, undefined],
  [{ reviewers: { not: { some: { name: "spec", "findings[].severity": "HIGH" } } } }, undefined],
  [
    { "reviewers[].findings[].severity": { not: ["CRITICAL", "HIGH"] } },
    "`reviewers[].findings[].severity` is `LOW, HIGH`; expected anything but `CRITICAL` or `HIGH`.",
  ],
  [
    { "reviewers[].name": { includes: "$last.wanted" } },
    "`reviewers[].name` is `spec, quality`; expected a list with `spec` and `python`.",
  ],
  [{ files: { atLeast: 1, atMost: 2 }, at: { atLeast: "$last.due" } }, undefined],
  [{ files: { atMost: 1 } }, "`files` is `a, b`; expected at most 1."],
])("%j", (match, expected) => {
  expect(mismatch(match, (path) => valueAt(values, keysOf(path)))).toBe(expected);
});

test("aliases and labels give the protocol's own words, and leave the original alone", () => {
  const definition = {
    description: "",
    aliases: { "result.findings": ["qualityFindings"] },
    labels: { "result.findings[].status": { approved: ["pass", "通过"] } },
  };
  const result = { qualityFindings: [{ status: "PASS" }, { status: "通过" }, { status: "other" }, {}] };
  const event = { v: 1, seq: 1, at: "", type: "call", result };
  const before = structuredClone(event);
  expect(valueAt(canonical(definition, event), keysOf("result.findings[].status"))).toEqual([
    "approved",
    "approved",
    "other",
  ]);
  expect(event).toEqual(before);
});
