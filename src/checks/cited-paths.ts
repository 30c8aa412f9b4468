import type { Citation } from "../markdown/citations";
import type { Anchor } from "../model/recursive/anchor";
import type { Located } from "../model/recursive/locator";
import { RUNS_FOLDER } from "../model/run";
import { listOf, quote } from "../model/wording";
import { coverageOf, isGlob } from "../snapshot/globs";
import { isWithin, nameOf } from "../snapshot/snapshot";
import type { Details, Report } from "./rule";

type Citing = { citations: Citation[] } | undefined;

/** The rule by which git ignores each path that it does not have. */
function ignoreRulesFor({ run }: Anchor, located: Located[]): Map<string, string | undefined> {
  const { repository } = run.project;
  const absent = located.filter(({ state }) => state === "absent").map(({ path }) => path);
  // A rule such as `dist/` matches only what is known to be a folder.
  repository.expectIgnoreRules(absent.flatMap((path) => [path, `${path}/`]));
  return new Map(
    absent.map((path) => [path, repository.ignoreRule(path) ?? repository.ignoreRule(`${path}/`)]),
  );
}

function reportUnverifiable(
  { citation, path }: Located,
  ignoreRule: string | undefined,
  report: Report,
): void {
  const why = ignoreRule ? `git ignores it (${quote(ignoreRule)})` : "it is outside the repository";
  report(
    citation.at,
    `${quote(ignoreRule || !citation.rooted ? path : `/${path}`)} cannot be verified: ${why}.`,
    {
      severity: "warning",
      help: "Cite a committed file, or copy what matters into the run's `evidence/` folder.",
      cause: `unverifiable ${path}`,
    },
  );
}

/** Reports each cited path that is missing, unverifiable, or an empty file of the run. */
export function checkCitedPaths(
  anchor: Anchor,
  located: Located[],
  report: Report,
  details: Details = {},
): void {
  const { run } = anchor;
  if (located.length === 0) return;
  const ignoreRules = ignoreRulesFor(anchor, located);
  for (const one of located) {
    const { citation, path, state } = one;
    const ignoreRule = ignoreRules.get(path);
    const isOwn = isWithin(path, run.folder);
    if (state === "found") {
      if (!isOwn || !anchor.paths.treeOf(path)?.isEmpty(path)) continue;
      if (nameOf(path) === ".gitkeep" || run.unreadable.some((file) => file.path === path)) continue;
      report(citation.at, `${quote(path)} is empty, so it shows nothing.`, {
        help: "Save the real output there, or cite another file.",
        cause: `empty ${path}`,
        ...details,
      });
    } else if (isOwn && ignoreRule) {
      report(citation.at, `${quote(path)} is not committed, and git ignores it (${quote(ignoreRule)}).`, {
        help: "A run's evidence has to be committable: add `!.recursive/run/**` after that rule, or use `git add --force`.",
        cause: `missing ${path}`,
        ...details,
      });
    } else if (state === "outside" || ignoreRule) reportUnverifiable(one, ignoreRule, report);
    else {
      const when = anchor.commit
        ? `did not exist in commit ${anchor.commit.slice(0, 10)}, which holds the lock`
        : "does not exist";
      report(citation.at, `${quote(path)} ${when}.`, {
        help: "Correct the path, which starts at the repository's root, or add the file.",
        cause: `missing ${path}`,
        ...details,
      });
    }
  }
}

/** Reports the files in a list of claimed changes that are not in the diff. */
export function reportFalseClaims(anchor: Anchor, list: Citing, report: Report, claim: string): void {
  const diff = list?.citations.length ? anchor.diff : undefined;
  if (!diff || list?.citations.every(({ path }) => diff.unfiltered.has(path))) return;
  const isChanged = ({ path, state }: Located): boolean => {
    if (diff.unfiltered.has(path)) return true;
    // A receipt leaves the run folders out.
    if (anchor.receipt && isWithin(path, RUNS_FOLDER)) return state === "found";
    return isGlob(path)
      ? [...diff.unfiltered.keys()].some(coverageOf([path]))
      : diff.unfiltered.touches(path);
  };
  const located = anchor.paths.in(list).filter((one) => !isChanged(one));
  const ignoreRules = ignoreRulesFor(anchor, located);
  const unchanged = located.filter((one) => {
    const ignoreRule = ignoreRules.get(one.path);
    if (one.state !== "outside" && !ignoreRule) return true;
    reportUnverifiable(one, ignoreRule, report);
    return false;
  });
  const paths = [...new Set(unchanged.map(({ path }) => path))].sort();
  if (!unchanged[0]) return;
  report(
    unchanged[0].citation.at,
    `${claim} ${listOf(paths)}, which the diff against the baseline does not have.`,
    {
      help: "List only files that this run changed, or make the change.",
      cause: `unchanged ${paths.join()}`,
    },
  );
}
