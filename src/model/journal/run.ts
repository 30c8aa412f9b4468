import { type ReviewedCommit, Run } from "../run";
import { commitsOfReview, type ReviewSpan } from "./commits";
import type { JournalHooks } from "./context";
import { Journal } from "./journal";

/** A run that may keep a journal. The `journal/*` and `flow/*` rules apply to it. */
export abstract class JournaledRun extends Run {
  #journal?: Journal;

  get journal(): Journal {
    this.#journal ??= new Journal(this, this.journalHooks());
    return this.#journal;
  }

  /** Whether the documents say that the work is done, in a way that `endsWith` cannot express. */
  get claimsToBeOver(): boolean {
    return false;
  }

  /** By default, the last event with a `tree`. */
  protected get lastReview(): ReviewSpan | undefined {
    const event = this.journal.events.findLast(({ tree }) => tree !== undefined);
    return event && { event, tree: event.tree };
  }

  override reviewedSince(forkPoint: string): ReviewedCommit | undefined {
    const { lastReview } = this;
    return lastReview && commitsOfReview(this.journal, lastReview, forkPoint);
  }

  /** The guards, fillers and facts that this model's protocol names besides the shared ones. */
  protected journalHooks(): JournalHooks {
    return {};
  }
}
