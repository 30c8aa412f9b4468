import { TaskDocument } from "../../model/handoff/task-document";
import { defineRule } from "../rule";
import { checkTopics } from "./topics";

export default defineRule({
  id: "handoff/contents",
  summary: "Each document covers what its receiver needs.",
  severity: "error",
  appliesTo: [TaskDocument],
  check(document, report) {
    const { run, type } = document;
    if (document.doc.unclosed.length > 0) return;
    checkTopics(document, run.data.contents[type.id] ?? [], `The ${type.title} must record`, report);
    // With no handoff into the next stage, its receiver has only this output to go by.
    const next = run.data.stages[run.rankOf(document.stage) + 1];
    if (!next || document.stage?.output !== type.id || !run.output(next) || run.handoffsInto(next).length > 0)
      return;
    checkTopics(document, next.expects ?? [], `The ${next.id} stage needs`, report);
  },
});
