import { Bundle } from "../../model/recursive/bundle";
import { hashIn } from "../../model/recursive/lock";
import { stalenessOf } from "../../model/recursive/staleness";
import { quote } from "../../model/wording";
import { defineRule } from "../rule";

const HELP = "Run `recursive bundle` again, and have the new bundle reviewed.";

export default defineRule({
  id: "bundle/fresh",
  summary: "A bundle that a passing phase relies on still matches the artifact and the code.",
  severity: "error",
  appliesTo: [Bundle],
  check(bundle, report) {
    const hash = bundle.field("Artifact Content Hash");
    if (hash && !hash.isEmpty && !hashIn(hash)) {
      report(hash.valueAt, `\`Artifact Content Hash\` is ${quote(hash.value)}; expected 64 hex digits.`, {
        help: HELP,
      });
    } else if (bundle.isReliedOn) {
      for (const { at, reason } of stalenessOf(bundle))
        report(at, `This bundle is stale: ${reason}.`, {
          help: HELP,
          cause: `stale ${bundle.phase?.path} ${reason}`,
        });
    }
  },
});
