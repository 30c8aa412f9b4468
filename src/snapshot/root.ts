import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { UsageError } from "./errors";

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** The nearest folder at or above `start` that holds `name`, without leaving the checkout that `start` is in. */
export function folderHolding(name: ".recursive" | ".git", start: string): string | undefined {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    if (existsSync(join(folder, name))) return folder;
    if (existsSync(join(folder, ".git")) || dirname(folder) === folder) return undefined;
  }
}

/** The root to work in: the one given, or the nearest one above `cwd`. */
export function findRoot(given: string | undefined, cwd: string): string {
  const root = given === undefined ? folderHolding(".recursive", cwd) : resolve(cwd, given);
  if (root === undefined || !isFolder(join(root, ".recursive"))) {
    const where = given === undefined ? "here or in a folder above" : `in ${given}`;
    throw new UsageError(
      `There is no .recursive/ folder ${where}. Run \`recursive init\`, or pass --repo-root.`,
    );
  }
  return realpathSync(root);
}

/** Resolves the links in the part of a path that exists. */
export function realPath(path: string): string {
  if (existsSync(path) || dirname(path) === path) return realpathSync(path);
  return join(realPath(dirname(path)), relative(dirname(path), path));
}

/** A path of this machine as a path of the repository, if it lies inside. */
export function pathInRoot(root: string, path: string): string | undefined {
  const inside = relative(root, join(realPath(dirname(path)), relative(dirname(path), path)));
  return inside.split(sep)[0] === ".." || isAbsolute(inside) ? undefined : inside.split(sep).join("/");
}
