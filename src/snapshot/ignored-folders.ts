import { join } from "node:path";
import type { Repository } from "./repository";
import { isWithin, nameOf } from "./snapshot";
import { statOf } from "./uncommitted";

/** A test for the folders that need no watch. They are listed once, and one that appears later is asked about. */
export function ignoredFolders(repository: Repository): (path: string) => boolean {
  if (!repository.isAvailable) return (path) => nameOf(path) === "node_modules";
  const args = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  const listed = new Set(repository.git.text(args, { cwd: repository.root }).split("\0"));
  const listedAt = Date.now();
  return (path) => {
    // Some workflows keep their documents out of git.
    if (isWithin(path, "docs") && path.split("/").length < 4 && nameOf(path) !== "node_modules") return false;
    if (listed.has(`${path}/`)) return true;
    const stats = statOf(join(repository.root, path));
    return (
      stats?.isDirectory() === true &&
      stats.birthtimeMs >= listedAt &&
      repository.ignoreRule(`${path}/`) !== undefined
    );
  };
}
