import type { Field } from "../../markdown/field";
import { saysNothing } from "./data";
import { WorkDocument } from "./documents";
import type { PlanTask } from "./plan";
import type { OrchestrationRun } from "./run";

export class TaskFile extends WorkDocument<OrchestrationRun> {
  /** A line of its metadata, which some files put under a heading. */
  metadata(name: string): Field | undefined {
    return this.doc.header.field(name) ?? this.doc.section("Metadata")?.field(name);
  }

  get source(): Field | undefined {
    return this.metadata("Source Work Plan Task");
  }

  /** Made outside the plan, such as by the flow that adds integration tests. */
  get isAddOn(): boolean {
    return saysNothing(this.run.protocol, this.source?.value ?? "");
  }

  /** The tasks that it says it carries out, without any remark that follows them. */
  get sourceIds(): string[] {
    const [named = ""] = (this.source?.value ?? "").split(/(?<=T\d+[*`]*)(?:\s+[-–—]\s|[:：])/, 1);
    return this.isAddOn ? [] : (this.run.plan?.idsIn(named) ?? []);
  }

  get task(): PlanTask | undefined {
    return this.run.plan?.task(this.sourceIds[0] ?? "");
  }
}
