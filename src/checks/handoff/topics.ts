import type { Topic } from "../../model/handoff/data";
import type { TaskDocument } from "../../model/handoff/task-document";
import { gapIn } from "../../model/handoff/topics";
import { listOf, quote } from "../../model/wording";
import type { Report } from "../rule";

function helpFor({ run }: TaskDocument, { says, document }: Topic): string {
  const section = says && `add a section ${listOf(says.slice(0, 2), "or")} with its content`;
  const file = document && `write ${quote(run.protocol.type(document).definition.match.replaceAll("*", ""))}`;
  const help = [section, file].filter(Boolean).join(", or ");
  return `${help.charAt(0).toUpperCase()}${help.slice(1)}.`;
}

/** Reports each topic that a document does not cover. `subject` opens the sentence. */
export function checkTopics(document: TaskDocument, ids: string[], subject: string, report: Report): void {
  for (const id of new Set(ids)) {
    const topic = document.run.data.topics[id];
    const gap = topic && gapIn(document, topic);
    if (!topic || !gap) continue;
    const help = helpFor(document, topic);
    if (gap.kind === "absent") {
      report(document.at, `${subject} ${topic.name}, and nothing on it was found.`, {
        help,
        severity: topic.keyword && !topic.document ? "warning" : undefined,
        cause: topic.says ? undefined : `missing document ${topic.document}`,
      });
    } else if (gap.kind === "mentioned") {
      report(
        gap.at,
        `${subject} ${topic.name}; this mentions ${quote(gap.text)}, but no section records it.`,
        {
          help,
          severity: "warning",
        },
      );
    } else if (document.blanks.length === 0) {
      report(gap.at, `${subject} ${topic.name}, and ${quote(gap.text)} is not filled in.`, {
        help: "Fill it in.",
      });
    }
  }
}
