import type { Commit, FileVersion } from "../../snapshot/history";
import type { Repository } from "../../snapshot/repository";
import { commitOrder } from "../relations/commit-order";

/** The life of a plan in git. Where a name was used again after finishing, only its latest life counts. */
export class PlanHistory {
  /** Oldest first, without the deletion. */
  readonly versions: FileVersion[];
  /** The commit that deleted it for good. */
  readonly removal?: Commit;
  /** The commit that ended the previous life of this name. */
  readonly previousEnd?: string;

  constructor(
    private readonly repository: Repository,
    all: FileVersion[],
    exists: boolean,
  ) {
    const isGone = all.length > 0 && !all.at(-1)?.blob;
    const life = isGone && exists ? [] : all.slice(0, all.findLastIndex(({ blob }) => blob) + 1);
    // A plan that comes back as it was deleted is the same plan.
    const start =
      life.findLastIndex(({ blob }, index) => !blob && life[index - 1]?.blob !== life[index + 1]?.blob) + 1;
    this.versions = life.slice(start).filter(({ blob }) => blob);
    this.removal = isGone && !exists ? all[life.length]?.commit : undefined;
    this.previousEnd = (isGone && exists ? all.at(-1) : life[start - 1])?.commit.id;
  }

  get first(): FileVersion | undefined {
    return this.versions[0];
  }

  /** The version that a commit holds. */
  at(commit: string): FileVersion | undefined {
    return this.versions.findLast((version) =>
      ["before", "together"].includes(commitOrder(this.repository, version.commit.id, commit)),
    );
  }
}
