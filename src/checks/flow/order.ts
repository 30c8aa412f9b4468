import { JournaledRun } from "../../model/journal/run";
import { defineRule } from "../rule";
import { reportViolations } from "./violations";

export default defineRule({
  id: "flow/order",
  summary: "Every recorded step was legal at the point where it was taken.",
  severity: "error",
  appliesTo: [JournaledRun],
  check: ({ journal }, report) => reportViolations(journal, "order", report),
});
