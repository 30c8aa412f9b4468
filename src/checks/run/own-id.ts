import { ActionRecord } from "../../model/recursive/action-record";
import { Bundle } from "../../model/recursive/bundle";
import { Lockable } from "../../model/recursive/lockable";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "run/own-id",
  summary: "Each file names the run that it is in.",
  severity: "error",
  appliesTo: [Lockable, Bundle, ActionRecord],
  check(artifact, report) {
    const { run, doc } = artifact;
    const field = artifact.field("Run") ?? artifact.field("Run ID");
    if (!field || field.isEmpty) return;
    const named = field.value.replaceAll("\\", "/").replace(/^.*\.recursive\/run\//, "");
    if (named.startsWith(run.id) && !/^[\w-]|^\.\w/.test(named.slice(run.id.length))) return;
    const { line } = field.at;
    const expected = artifact instanceof ActionRecord ? run.id : `/${run.folder}/`;
    report(
      field.valueAt,
      `${quote(field.label)} names ${quote(field.value)}, and this file is in the run ${quote(run.id)}.`,
      {
        help: `Write \`${field.label}: ${expected}\`. If the file was copied from another run, check the rest of it too.`,
        fix: [
          { line, remove: 1, insert: [(doc.lines[line - 1] ?? "").replace(field.value, () => expected)] },
        ],
      },
    );
  },
});
