const PHASE = String.raw`(?:\bP|\bPhase\s*|阶段\s*|フェーズ\s*)(\d+)[\s,，:：/–—-]*`;
const TASK = String.raw`(?:T|Tasks?\s*|任务\s*|タスク\s*)(\d+)(?:[.-](\d+))?([a-z]\b)?`;
const MENTION = new RegExp(`(?:${PHASE}|(?<![\\w-]))${TASK}`, "g");
const DEFINITION = new RegExp(`^(?:${PHASE})?${TASK}(?=\\s*(?:$|[*_\`]*\\s*[:：(（.–—-]|[*_\`]{1,2}\\s))`);

/** What stands between the two ends of a range of ids. */
export const THROUGH = "[*`]*\\s*(?:through|thru|to|\\.{2,3}|…|[-–~〜～]|至|到|から)\\s*[*`]*";
const IS_RANGE = new RegExp(`^${THROUGH}$`);

/** `P1-T2`, `Phase 1 Task 2`, `Task 1.2` and, within phase 1, `Task 2` all become `P1-T2`. */
function idOf([, phase, first, second, letter = ""]: RegExpMatchArray, within: string | undefined): string {
  const [own, task] = second === undefined ? [phase, first] : [first, second];
  const prefix = own === undefined ? within : `${Number(own)}`;
  return `${prefix === undefined ? "" : `P${prefix}-`}T${Number(task)}${letter}`;
}

export function phaseNumberIn(title: string): string | undefined {
  const digits = new RegExp(`^[\\W\\d]*?${PHASE}`, "i").exec(title)?.[1];
  return digits === undefined ? undefined : `${Number(digits)}`;
}

/** The id that a task's title opens with. */
export function definedTaskId(title: string, phase?: string): string | undefined {
  const match = DEFINITION.exec(title);
  return match ? idOf(match, phase) : undefined;
}

export const phaseOfId = (id: string): string | undefined => /^P(\d+)-/.exec(id)?.[1];

/** The tasks that a text names. `known` lists the plan's tasks in order, and fills in ranges. */
export function taskIdsIn(text: string, known: () => string[], phase?: string): string[] {
  // A remark in brackets explains a dependency, and adds none.
  const plain = text.replace(/[(（][^()（）]*[)）]/g, " ");
  const ids: string[] = [];
  let end = 0;
  for (const match of plain.matchAll(MENTION)) {
    const previous = ids.at(-1);
    const id = idOf(match, phaseOfId(previous ?? "") ?? phase);
    if (previous && IS_RANGE.test(plain.slice(end, match.index))) {
      const all = known();
      if (all.includes(previous))
        ids.push(...all.slice(all.indexOf(previous) + 1, Math.max(0, all.indexOf(id))));
    }
    ids.push(id);
    end = match.index + match[0].length;
  }
  return [...new Set(ids)];
}
