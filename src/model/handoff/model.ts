import { CannotCheck } from "../../snapshot/errors";
import { folderModel } from "../documents/model";
import type { ProtocolModel } from "../run";
import { handoffVersions } from "./history";
import { HandoffRun } from "./run";

const folders = folderModel("handoff", HandoffRun);

const model: ProtocolModel = {
  ...folders,

  load(project, refs) {
    const runs = folders.load(project, refs) as HandoffRun[];
    try {
      const versions = runs.filter(({ handoffs }) => handoffs.length > 0).flatMap(handoffVersions);
      project.repository.blobs.load(versions.map(({ blob }) => blob));
    } catch (error) {
      // Each rule that needs git will meet the same failure, and it is reported there.
      if (!(error instanceof CannotCheck)) throw error;
    }
    return runs;
  },

  start: (project, protocol, id, today) =>
    folders.start(project, protocol, /^\d{4}-\d\d-\d\d-/.test(id) ? id : `${today}-${id}`, today),
};

export default model;
