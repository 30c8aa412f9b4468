import { Phase } from "../../model/recursive/phase";
import { MEMORY_INDEX } from "../../model/recursive/shared-files";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "memory/index-exists",
  summary: "The memory index exists once a run reaches phase 8.",
  severity: "error",
  appliesTo: [Phase],
  check(phase, report) {
    if (!phase.type.has("memory") || phase.run.snapshot.kind(MEMORY_INDEX) === "file") return;
    if (phase.lock && phase.anchor.paths.exists(MEMORY_INDEX)) return;
    report(phase.at, `This run has reached the memory phase, and ${quote(MEMORY_INDEX)} does not exist.`, {
      help: "Create it, with a list of the memory documents beside it.",
    });
  },
});
