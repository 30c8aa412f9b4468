import { builtCases } from "../../support/cases";
import { challenge, FILES, FIRST, handedOver, RECORD, TASK } from "../../support/fixtures/handoff";

function revisionAsked() {
  const repo = handedOver().section("001", RECORD, "").build();
  repo.edit(FIRST, `## ${RECORD}\n`, `## ${RECORD}\n\n${challenge("request changes")}`).commit();
  return repo.write({ [`${TASK}/execute-log.md`]: FILES["execute-log.md"] }).commit();
}

builtCases(
  ["19: the plan never changed", () => revisionAsked(), "warning handoff/revised"],
  [
    "the plan changed",
    () => revisionAsked().edit(`${TASK}/delivery-plan.md`, "UTF-8", "UTF-8, streamed").commit(),
  ],
);
