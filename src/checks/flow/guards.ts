import { JournaledRun } from "../../model/journal/run";
import { defineRule } from "../rule";
import { reportViolations } from "./violations";

export default defineRule({
  id: "flow/guards",
  summary: "Every recorded step met the conditions that the protocol sets for it.",
  severity: "error",
  appliesTo: [JournaledRun],
  check: ({ journal }, report) => reportViolations(journal, "guard", report),
});
