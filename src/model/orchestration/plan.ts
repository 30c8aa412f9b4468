import type { Field } from "../../markdown/field";
import type { Section } from "../../markdown/section";
import { headingItems, type Item, listItems, type TableRow, tableRows } from "../relations/items";
import { dataOf } from "./data";
import { WorkDocument } from "./documents";
import type { Link } from "./links";
import type { OrchestrationRun } from "./run";
import { definedTaskId, phaseNumberIn, phaseOfId, taskIdsIn } from "./task-ids";

export interface PlanTask extends Item {
  /** The heading of its phase. */
  phase?: Section;
  lane?: string;
}

/** A row of a table that traces the design to tasks. */
export interface TraceRow extends TableRow {
  status: Field;
  isGap: boolean;
}

/** The one lane that a field gives. A remark may follow it, but no second lane. */
export function laneIn({ protocol }: OrchestrationRun, field: Field | undefined): string | undefined {
  const lanes = Object.keys(dataOf(protocol).lanes);
  const head = field?.text.split(/[(（]|\s[-–—]+\s/, 1)[0]?.toLowerCase() ?? "";
  return lanes.filter((lane) => head.includes(lane)).length > 1 ? undefined : field?.choice(lanes);
}

export class Plan extends WorkDocument<OrchestrationRun> {
  #tasks?: PlanTask[];
  #byId?: Map<string, PlanTask>;
  #trace?: TraceRow[];
  #isCurrent?: boolean;

  get links(): Link[] {
    return this.run.catalog.linksOf(this.path, "plan");
  }

  /** What the plan's tasks stand in. */
  get phases(): Section {
    const section = this.doc.section("Implementation Phases");
    return section?.tasks.length ? section : this.doc.body;
  }

  get tasks(): PlanTask[] {
    this.#tasks ??= this.#readTasks();
    return this.#tasks;
  }

  #readTasks(): PlanTask[] {
    const { protocol } = this.run;
    const boxes = listItems(this.phases, definedTaskId, ({ done }) => done !== undefined);
    const items = boxes.length > 0 ? boxes : headingItems(this.doc.body, definedTaskId);
    const headings = this.doc.headings.filter(({ level }) => level > 1);
    const open: Section[] = [];
    let next = 0;
    return items.flatMap((item) => {
      for (
        let heading = headings[next];
        heading && heading.at.line < item.at.line;
        heading = headings[++next]
      ) {
        open.push(heading);
      }
      open.splice(0, open.length, ...open.filter((heading) => heading.contains(item.at)));
      const isChecklist = ({ title }: Section): boolean =>
        protocol.phrases("checklist").occurIn(title) && !/[:：]/.test(title);
      if (open.some(isChecklist)) return [];
      const phase =
        open.find(({ title }) => phaseNumberIn(title) !== undefined) ??
        open.findLast(({ title }) => protocol.phrases("phase").occurIn(title));
      const id = definedTaskId(item.title, phaseNumberIn(phase?.title ?? "")) ?? item.id;
      return [{ ...item, id, phase, lane: laneIn(this.run, item.field("Executor lane")) }];
    });
  }

  task(id: string): PlanTask | undefined {
    this.#byId ??= new Map(this.tasks.toReversed().map((task) => [task.id, task]));
    return this.#byId.get(id);
  }

  /** The ids of the tasks that a text names, where `near` is the task that it belongs to. */
  idsIn(text: string, near?: PlanTask): string[] {
    return taskIdsIn(text, () => this.tasks.map(({ id }) => id), phaseOfId(near?.id ?? ""));
  }

  dependencyIdsOf(task: PlanTask): string[] {
    return this.idsIn(task.field("Depends on")?.text ?? "", task);
  }

  /**
   * Whether an id certainly names no task. An older plan numbers its tasks in its own way, so there the id has
   * to point into a phase whose tasks are numbered from one.
   */
  lacks(id: string): boolean {
    return !this.task(id) && (this.isCurrent || this.task(`P${phaseOfId(id)}-T1`) !== undefined);
  }

  /** Written with `P1-T1` tasks that carry their sources and lanes. Older plans have neither for certain. */
  get isCurrent(): boolean {
    this.#isCurrent ??=
      this.tasks.some(({ title }) => /^P\d+-T\d/.test(title)) &&
      (this.doc.section("Governing Documents") !== undefined ||
        this.tasks.some((task) => task.field("Executor lane")));
    return this.#isCurrent;
  }

  override can(capability: string): boolean {
    return capability === "task-ids" && this.isCurrent;
  }

  get lanes(): Set<string> {
    return new Set(this.tasks.flatMap(({ lane }) => lane ?? []));
  }

  /** What has to be ticked: the tasks or, in a plan that gives them no ids, every box of its phases. */
  get boxes(): Pick<Item, "at" | "done" | "text">[] {
    return this.tasks.some(({ done }) => done !== undefined) ? this.tasks : this.phases.tasks;
  }

  get isFinished(): boolean {
    return this.boxes.length > 0 && this.boxes.every(({ done }) => done);
  }

  get trace(): TraceRow[] {
    const { vocabulary, text } = this.doc;
    const mayHaveOne = /gap/i.test(text) || vocabulary.keysOf("Gap Status").some((key) => text.includes(key));
    this.#trace ??= (mayHaveOne ? tableRows(this.doc.body) : []).flatMap((row) => {
      const status = row.field("Gap Status");
      return status ? [{ ...row, status, isGap: status.choice(["gap"]) !== undefined }] : [];
    });
    return this.#trace;
  }
}
