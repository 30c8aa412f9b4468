import { Bundle } from "../../model/recursive/bundle";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "bundle/subject",
  summary: "A bundle names a phase, and an artifact of its own run.",
  severity: "error",
  appliesTo: [Bundle],
  check(bundle, report) {
    const { run } = bundle;
    const phase = bundle.field("Phase");
    if (phase && !phase.isEmpty && !bundle.phaseType) {
      report(phase.valueAt, `${quote(phase.value)} is not a phase of the protocol.`, {
        help: "Start the value with the phase's number, as in `03.5 Code Review`.",
        severity: bundle.phase ? undefined : "warning",
      });
    }
    const artifact = bundle.field("Artifact Path");
    if (artifact && !artifact.isEmpty && !run.filesCitedIn(artifact).some((path) => path.endsWith(".md"))) {
      report(artifact.valueAt, `${quote(artifact.value)} is not a document of this run.`, {
        help: `Name the file under review, such as ${quote(`/${run.folder}/03-implementation-summary.md`)}.`,
        cause: `missing ${artifact.citations[0]?.path}`,
      });
    }
    const own = bundle.field("Bundle Path");
    if (own && !own.isEmpty && !run.filesCitedIn(own).includes(bundle.path)) {
      report(own.valueAt, `\`Bundle Path\` is ${quote(own.value)}, which is not this file.`, {
        help: `Write ${quote(`/${bundle.path}`)}.`,
      });
    }
  },
});
