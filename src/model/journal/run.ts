import { type ReviewedCommit, Run } from "../run";
import type { JournalEvent } from "./chain";
import { commitSeenBy } from "./commits";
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

  /** The last event that vouches for the code by its `tree`. */
  protected get lastReview(): JournalEvent | undefined {
    return this.journal.events.findLast(({ tree }) => tree !== undefined);
  }

  override reviewedIn(commits: string[]): ReviewedCommit | undefined {
    const { lastReview } = this;
    return lastReview && commitSeenBy(this.journal, lastReview, commits);
  }

  /** The guards, fillers and facts that this model's protocol names besides the shared ones. */
  protected journalHooks(): JournalHooks {
    return {};
  }
}
