import { nearest } from "../../markdown/names";
import { startOf } from "../../markdown/place";
import { addendumPhase } from "../../model/recursive/addendum";
import { RecursiveRun } from "../../model/recursive/run";
import { quote } from "../../model/wording";
import { nameOf, parentOf } from "../../snapshot/snapshot";
import { defineRule } from "../rule";

export default defineRule({
  id: "run/file-names",
  summary: "Phase files and addenda have the names that the protocol gives them.",
  severity: "warning",
  appliesTo: [RecursiveRun],
  check(run, report) {
    const { folder, files, phaseIds } = run;
    if (run.snapshot.kind(folder) === "link") {
      const message = "This run is a symbolic link, and links are never followed, so it was not checked.";
      report(startOf(folder), message, { severity: "error", help: "Put the run's folder here." });
      return;
    }
    if (files.every((path) => nameOf(path) === ".gitkeep")) {
      report(startOf(folder), "This run has no files.", {
        help: "Start it with `recursive new`, or delete the folder.",
      });
    }
    for (const path of files) {
      const name = nameOf(path);
      if (parentOf(path) === `${folder}/addenda` && name.endsWith(".md") && !addendumPhase(name, phaseIds)) {
        report(startOf(path), "This is not named as an addendum, so it is not read as one.", {
          help: "Name it `<phase>[.<topic>].addendum-NN.md` or `<phase>.upstream-gap.<earlier phase>.addendum-NN.md`, where a phase is a name such as `02-to-be-plan`.",
        });
      }
      if (parentOf(path) !== folder || phaseIds.some((id) => name === `${id}.md`)) continue;
      const absent = run.protocol.types.filter((type) => type.has("phase") && !run.has(type));
      const stem = name.replace(/\.(?:md|markdown|txt)$/i, "");
      const sameNumber = absent.find(
        ({ id }) => name.endsWith(".md") && stem.startsWith(`${id.split("-")[0]}-`),
      );
      const meant = nearest(stem, absent, ({ id }) => id) ?? (/addendum/.test(stem) ? undefined : sameNumber);
      if (meant) {
        report(
          startOf(path),
          `This is not read as a phase; the phase's file is ${quote(meant.definition.match)}.`,
          {
            help: "Rename it, if it is that phase.",
          },
        );
      }
    }
  },
});
