import { Handoff } from "../../model/handoff/handoff";
import { counted, listOf } from "../../model/wording";
import { readYaml } from "../../protocol/yaml.lazy";
import { defineRule } from "../rule";

interface RoleFile {
  upstream_challenge?: { mandatory_questions?: ({ question?: unknown } | null)[] };
}

export default defineRule({
  id: "handoff/questions",
  summary: "A receiver raises as many challenges as its role file has mandatory questions.",
  severity: "warning",
  appliesTo: [Handoff],
  check({ run, receivers, challenges, record, at, isReturn }, report) {
    if (challenges.length === 0 || isReturn) return;
    for (const role of receivers) {
      const path = run.data.roleFile.replace("{role}", role);
      const { text } = run.snapshot.read(path);
      const file = text === undefined ? undefined : (readYaml(text).value as RoleFile | undefined);
      const questions = file?.upstream_challenge?.mandatory_questions;
      if (!Array.isArray(questions) || challenges.length >= questions.length) continue;
      report(
        record?.at ?? at,
        `The record has ${counted(challenges.length, "challenge")}, and ${path} sets ${questions.length} mandatory questions.`,
        {
          help: `Address each of ${listOf(questions.map((one) => String(one?.question ?? one)))}.`,
        },
      );
    }
  },
});
