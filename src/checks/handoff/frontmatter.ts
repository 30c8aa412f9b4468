import type { Field } from "../../markdown/field";
import { nameKey } from "../../markdown/names";
import { GATE_KEYS, Handoff } from "../../model/handoff/handoff";
import { rolesIn } from "../../model/handoff/roles";
import { listOf, quote } from "../../model/wording";
import { nameOf } from "../../snapshot/snapshot";
import { defineRule } from "../rule";

const COMMON_KEYS = ["artifact", "task", "date", "role", "status"];

function disagree(handoff: Handoff, key: string, inBody: Field): boolean {
  const values = handoff.type.fields.find(({ name }) => name === key)?.values;
  if (inBody.isEmpty) return false;
  if (!values) {
    const [stated, repeated] = [handoff.rolesOf(key), rolesIn(handoff.run.data, inBody.text)];
    return stated.length > 0 && repeated.length > 0 && !repeated.some((role) => stated.includes(role));
  }
  // A sentence such as "see above" gives no value; a lone word does.
  const repeated = inBody.choice(values) ?? /^[\w-]+$/.exec(inBody.value)?.[0];
  return repeated !== undefined && handoff.choice(key) !== undefined && repeated !== handoff.choice(key);
}

export default defineRule({
  id: "handoff/frontmatter",
  summary: "A handoff's frontmatter names its task and holds the gate keys, and its body agrees.",
  severity: "error",
  appliesTo: [Handoff],
  evenInDrafts: true,
  check(handoff, report) {
    const { run, doc } = handoff;
    const task = handoff.given("task");
    if (task && ![run.slug, nameOf(run.folder)].some((name) => nameKey(name) === nameKey(task))) {
      report(
        handoff.placeOf("task"),
        `\`task\` is ${quote(task)}; expected ${quote(run.slug)}, as in the folder's name.`,
      );
    }
    const inFrontmatter = ({ at }: Field): boolean => doc.frontmatter?.contains(at) ?? false;
    const elsewhere = [...COMMON_KEYS, ...GATE_KEYS].filter((key) => {
      const field = handoff.field(key);
      return field && !inFrontmatter(field);
    });
    if (elsewhere[0]) {
      const lines = elsewhere.map((key) => `${key}: ${handoff.choice(key) ?? "<value>"}`);
      report(
        handoff.placeOf(elsewhere[0]),
        `Only the body gives ${listOf(elsewhere)}; tools look in the frontmatter.`,
        {
          help: `Add ${listOf(lines)} to the frontmatter.`,
          severity: "warning",
        },
      );
    }
    for (const key of GATE_KEYS) {
      const [first, ...others] = handoff.statementsOf(key);
      const second = others.find((field) => !inFrontmatter(field));
      if (!first || !second || !inFrontmatter(first) || !disagree(handoff, key, second)) continue;
      report(
        second.valueAt,
        `The body gives ${quote(key)} as ${quote(second.value)}, and the frontmatter as ${quote(first.value)}.`,
        {
          help: "Make the two agree.",
        },
      );
    }
  },
});
