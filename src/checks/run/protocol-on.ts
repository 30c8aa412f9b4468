import { startOf } from "../../markdown/place";
import { SharedFiles } from "../../model/recursive/shared-files";
import { RUNS_FOLDER } from "../../model/run";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

export default defineRule({
  id: "run/protocol-on",
  summary: "Each journal belongs to a protocol that is switched on.",
  severity: "error",
  appliesTo: [SharedFiles],
  check({ snapshot, project }, report) {
    for (const id of snapshot.list(RUNS_FOLDER)) {
      const path = `${RUNS_FOLDER}/${id}/journal.head`;
      const named =
        snapshot.kind(path) && /"protocol":\s*"([^"]+)"/.exec(snapshot.read(path).text ?? "")?.[1];
      if (
        !named ||
        project.config.skipsRun(id) ||
        project.config.protocols.some((protocol) => protocol.id === named)
      )
        continue;
      report(
        startOf(path),
        `This run follows ${quote(named)}, which is not switched on, so it was not checked.`,
        {
          help: "Switch it on with `recursive init --protocol <id>`, or list the run under `skipRuns`.",
        },
      );
    }
  },
});
