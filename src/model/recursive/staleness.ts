import type { Place } from "../../markdown/place";
import { nameOf } from "../../snapshot/snapshot";
import type { Artifact } from "../artifact";
import { listOf, quote } from "../wording";
import type { Bundle } from "./bundle";
import { pinsPresentText } from "./reviewed-hash";
import type { RecursiveRun } from "./run";

export interface Staleness {
  at: Place;
  reason: string;
}

/** Whether the artifact that a bundle or record pins has changed since. */
export function staleArtifact(pinning: Artifact<RecursiveRun>, artifactLabel: string): Staleness[] {
  const hash = pinning.field("Artifact Content Hash");
  const [path] = pinning.run.filesCitedIn(pinning.field(artifactLabel));
  if (!hash || hash.isEmpty || !path || pinsPresentText(pinning, path, hash) !== false) return [];
  return [{ at: hash.valueAt, reason: `its hash is not that of ${quote(nameOf(path))}` }];
}

/** How the work has moved on since a bundle was made. */
export function stalenessOf(bundle: Bundle): Staleness[] {
  const found = staleArtifact(bundle, "Artifact Path");
  // An implementer's bundle comes before the work that it asks for.
  const pinned = bundle.role === "implementer" ? undefined : bundle.pinnedFiles;
  const diff = pinned && bundle.anchor.diff;
  if (!pinned || !diff) return found;
  const moved = [
    ...[...pinned]
      .filter(([path, id]) => !diff.unfiltered.has(path) || diff.unfiltered.get(path)?.after !== id)
      .map(([path]) => path),
    ...diff.productChanges.filter(({ path }) => !pinned.has(path)).map(({ path }) => path),
  ];
  if (moved.length === 0) return found;
  const at = bundle.doc.section("Pinned Files")?.at ?? bundle.at;
  return [...found, { at, reason: `${listOf(moved.sort())} changed after it was made` }];
}
