import { ActionRecord } from "../../model/recursive/action-record";
import { BUNDLES_FOLDER, isBundleName } from "../../model/recursive/bundle";
import { Phase } from "../../model/recursive/phase";
import { quote } from "../../model/wording";
import { isWithin } from "../../snapshot/snapshot";
import { defineRule } from "../rule";

export default defineRule({
  id: "bundle/cited",
  summary: "A cited review bundle is a bundle of this run.",
  severity: "error",
  appliesTo: [Phase, ActionRecord],
  needs: "audit",
  check(artifact, report) {
    const { run } = artifact;
    const isPhase = artifact instanceof Phase;
    const fields = isPhase
      ? artifact.delegation.bundleFields
      : [artifact.input("Review Bundle") ?? []].flat();
    if (!isPhase && !artifact.isAccepted) return;
    const folder = `${run.folder}/${BUNDLES_FOLDER}`;
    for (const field of fields.filter((one) => !one.isEmpty)) {
      const [path = field.citations.find(({ certain }) => certain)?.path] = run.filesCitedIn(field);
      // Only the review has to have a bundle; elsewhere the field may explain that there is none.
      if (path === undefined && !artifact.type.has("review")) continue;
      const bundle = run.bundles.find((one) => one.path === path);
      const help = "Run `recursive bundle`, and cite the path that it prints.";
      if (bundle) {
        if (!artifact.type.has("review") || !bundle.phaseType || bundle.phaseType === artifact.type) continue;
        report(
          field.valueAt,
          `This bundle was made for ${quote(bundle.phaseType.id)}, and not for this review.`,
          { help },
        );
      } else if (path === undefined || !isWithin(path, folder) || !isBundleName(path)) {
        report(
          field.valueAt,
          `${quote(path ?? field.value)} is not a bundle under ${quote(`/${folder}/`)}.`,
          { help, cause: `misplaced ${path}` },
        );
      } else if (!run.snapshot.kind(path)) {
        report(field.valueAt, `The review bundle ${quote(path)} does not exist.`, {
          help,
          cause: `missing ${path}`,
        });
      } else if (!run.unreadable.some((file) => file.path === path)) {
        report(field.valueAt, `${quote(path)} is not a Markdown file, so it cannot be checked as a bundle.`, {
          help,
        });
      }
    }
  },
});
