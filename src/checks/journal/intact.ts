import { laterVersion } from "../../model/journal/journal";
import { JournaledRun } from "../../model/journal/run";
import { CannotCheck } from "../../snapshot/errors";
import { defineRule } from "../rule";

export default defineRule({
  id: "journal/intact",
  summary: "A journal has not been edited, reordered or truncated.",
  severity: "error",
  appliesTo: [JournaledRun],
  check({ journal, notes, protocol }, report) {
    const { definition, damage, chain, foreignProtocol, path } = journal;
    if (!definition) return;
    if (chain.laterVersion) throw new CannotCheck(laterVersion(journal));
    if (damage) report(damage.at, damage.message, { help: damage.help });
    else if (chain.tornAt !== undefined)
      notes.add(
        `${path} ends in an unfinished line, which was skipped. The next \`recursive record\` drops it.`,
      );
    if (foreignProtocol)
      notes.add(`${path} belongs to ${foreignProtocol}, and not to the ${protocol.id} run of that id.`);
    if (!journal.exists) {
      const covers = definition.covers ?? "the order of their steps";
      notes.add(
        `Runs of ${protocol.id} with no journal were checked on their documents. Not checked: ${covers}.`,
      );
    }
  },
});
