import { type EventDefinition, fillsOf } from "../../protocol/journal";
import type { Protocol } from "../../protocol/protocol";

/** These take the agent's value where there is one. */
const ACCEPT_A_VALUE = ["default", "documents", "commit"];

function entryFor([type, event]: [string, EventDefinition]): string {
  const { description, fields = {}, required = [] } = event;
  const filled = fillsOf(event).flatMap(([name, use]) => (ACCEPT_A_VALUE.includes(use.with) ? [] : name));
  const given = Object.entries(fields)
    .filter(([name]) => required.includes(name) || !filled.includes(name))
    .map(([name, schema]) => {
      const values =
        typeof schema === "object" && Array.isArray(schema.enum) ? ` (${schema.enum.join(", ")})` : "";
      return `\`${name}${required.includes(name) ? "" : "?"}\`${values}`;
    });
  return `- \`${type}\`: ${description.trim()}${given.length > 0 ? ` Fields: ${given.join(", ")}.` : ""}`;
}

/** Tells agents, in Markdown, when to record what. */
export function journalGuide({ definition: { journal } }: Protocol): string | undefined {
  if (!journal) return undefined;
  return [
    "Record each step as it happens: `recursive record <type> --run-id <id> --data '<json>'`.",
    "It refuses a step that is not legal yet, and names those that are. `recursive status <id>` gives the next one.",
    "Never edit `journal.jsonl` or `journal.head`, and commit them together. A field with `?` is optional.",
    "",
    ...Object.entries(journal.events).map(entryFor),
    "",
  ].join("\n");
}
