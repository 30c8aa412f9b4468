import { existsSync, lstatSync, readFileSync, realpathSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { writeAtomically } from "../authoring/files";
import { withMarkedBlock, withoutMarkedBlock } from "../authoring/marked-block";
import { UsageError } from "../snapshot/errors";
import { Git } from "../snapshot/git";
import { pathInRoot } from "../snapshot/root";

const MARKS = ["# recursive-lint:start", "# recursive-lint:end"] as const;
const SHEBANG = "#!/bin/sh";
const KEPT = "pre-commit.before-recursive";
const CHAIN = `exec "$(dirname "$0")/${KEPT}" "$@"`;

const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

function hookLines(prefix: string, installed: string | undefined): string[] {
  const candidates = [
    `./${prefix}node_modules/.bin/recursive`,
    "./node_modules/.bin/recursive",
    ...(installed ? [installed] : []),
  ];
  return [
    `if [ -d ${quoted(`${prefix}.recursive`)} ]; then`,
    `  for recursive in ${[...new Set(candidates)].map(quoted).join(" ")} "$(command -v recursive)" ""; do`,
    '    if [ -x "$recursive" ]; then break; fi',
    "  done",
    '  if [ -z "$recursive" ]; then',
    '    echo "pre-commit: the command recursive is missing. Install recursive-lint, or remove its block from $0." >&2',
    "    exit 1",
    "  fi",
    `  "$recursive" lint --staged${prefix ? ` --repo-root ${quoted(prefix)}` : ""} || exit 1`,
    "fi",
  ];
}

/** Installs or removes the pre-commit hook, and says what was done. */
export function changeGitHook(root: string, remove: boolean): string {
  const git = new Git(root);
  const { top, prefix } = git.checkout;
  const [hooks = "", common = ""] = git
    .lines(["rev-parse", "--git-path", "hooks", "--git-common-dir"])
    .map((path) => resolve(top, path));
  // Husky generates the folder that git runs. The user's script is one level up, and needs no shebang.
  const isHusky = /\.husky[/\\]_$/.test(hooks);
  const folder = isHusky ? resolve(hooks, "..") : hooks;
  const [file, kept] = [join(folder, "pre-commit"), join(folder, KEPT)];
  const stats = lstatSync(file, { throwIfNoEntry: false });
  const saved = stats && existsSync(file) ? readFileSync(file, "utf8") : "";
  const isOurs = saved.includes(MARKS[0]);

  if (remove) {
    if (!isOurs) return `${file} holds no hook of ours.`;
    const rest = withoutMarkedBlock(saved, MARKS);
    if (rest === `${SHEBANG}\n${CHAIN}\n` && lstatSync(kept, { throwIfNoEntry: false }))
      renameSync(kept, file);
    else if (["", SHEBANG].includes(rest.trim())) rmSync(file);
    else writeAtomically(file, rest);
    return `Removed the hook from ${file}.`;
  }

  // A hook that is committed, or that other repositories share, cannot hold a path of this machine.
  const isPrivate = pathInRoot(realpathSync(common), folder) !== undefined;
  const lines = hookLines(
    prefix,
    isPrivate ? realpathSync(process.argv[1] ?? "").replaceAll("\\", "/") : undefined,
  );
  const isRunByGit = isHusky || process.platform === "win32" || ((stats?.mode ?? 0) & 0o100) !== 0;
  const isShell = stats?.isFile() && (isHusky || /^#!.*\b(?:ba|da|z|k)?sh\b/.test(saved));
  if (stats && !isRunByGit)
    throw new UsageError(
      `${file} exists and is not executable, so git does not run it. Make it executable or remove it, then try again.`,
    );
  if (isOurs || isShell) {
    // First, since the rest may end in `exit` or `exec`.
    writeAtomically(file, withMarkedBlock(saved, MARKS, lines, saved.startsWith("#!") ? 2 : 1));
    return `Installed the hook in ${file}.`;
  }
  if (stats && lstatSync(kept, { throwIfNoEntry: false }))
    throw new UsageError(`${kept} is in the way. Move it, then try again.`);
  if (stats) renameSync(file, kept);
  const chains = lstatSync(kept, { throwIfNoEntry: false }) !== undefined;
  writeAtomically(file, withMarkedBlock(`${SHEBANG}\n${chains ? `${CHAIN}\n` : ""}`, MARKS, lines, 2), 0o755);
  return `Installed the hook in ${file}.${chains ? ` It then runs the earlier hook, now ${KEPT}.` : ""}`;
}
