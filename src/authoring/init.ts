import { readFileSync } from "node:fs";
import { join } from "node:path";
import { configIn } from "../engine/open";
import { journalGuide } from "../model/journal/guide";
import { DISCOVERY_FILE } from "../model/recursive/routing-policy";
import { MEMORY_INDEX } from "../model/recursive/shared-files";
import { RUNS_FOLDER } from "../model/run";
import { render } from "../model/templates";
import { CONFIG_FILE, type ConfigFile } from "../protocol/config";
import { BUILT_IN_IDS, builtInProtocol, MAIN_PROTOCOL } from "../protocol/load";
import type { Protocol } from "../protocol/protocol";
import { readYaml, withListItem } from "../protocol/yaml.lazy";
import { Disk } from "../snapshot/disk";
import { UsageError } from "../snapshot/errors";
import { withTexts } from "../snapshot/overlay";
import { pathInRoot, realPath } from "../snapshot/root";
import { nameOf, type Snapshot } from "../snapshot/snapshot";
import { writeFile } from "./files";
import { withMarkedBlock } from "./marked-block";

const GUIDES = ".recursive/guides";
const MARKS = ["<!-- recursive-lint:start -->", "<!-- recursive-lint:end -->"] as const;
// Many projects ignore logs, and a run's logs are its evidence.
const IGNORE_RULES = ["!/run/**/logs/", "!/run/**/*.log", `/config/${nameOf(DISCOVERY_FILE)}`];

function isSetUpByAnotherTool(disk: Disk): boolean {
  const hasRuns = disk.list(RUNS_FOLDER).some((name) => !name.startsWith("."));
  return disk.kind(".recursive/RECURSIVE.md") !== undefined || (hasRuns && !disk.kind(GUIDES));
}

function mainFiles(): Record<string, string> {
  return {
    [`${GUIDES}/${MAIN_PROTOCOL}.md`]: render("recursive-mode/guide", {}),
    ".recursive/DECISIONS.md": render("setup/decisions", {}),
    ".recursive/STATE.md": render("setup/state", {}),
    [MEMORY_INDEX]: render("setup/memory", {}),
  };
}

/** The configuration with a protocol switched on, and that protocol. */
function switchOn(disk: Snapshot, name: string): { config: string; protocol?: Protocol } {
  const before = configIn(disk);
  const saved = disk.read(CONFIG_FILE).text ?? "";
  const on = before.protocols.find(({ id }) => id === name);
  if (on) return { config: saved, protocol: on };
  if (!/\.ya?ml$/.test(name) && !builtInProtocol(name))
    throw new UsageError(
      `There is no protocol "${name}"; expected ${BUILT_IN_IDS.join(", ")}, or the path of a YAML file.`,
    );
  const isOn = (readYaml(saved).value as ConfigFile | null)?.protocols?.includes(name);
  const config = isOn ? saved : withListItem(saved, "protocols", name);
  const { protocols } = configIn(withTexts(disk, new Map([[CONFIG_FILE, config]])));
  return {
    config,
    protocol: protocols.find(({ id }) => id === name || !before.protocols.some((one) => one.id === id)),
  };
}

function agentsFile(root: string, disk: Disk, guides: string[]): string | undefined {
  // It is often a link to the file of one agent, and is then written through.
  const isInside = disk.kind("AGENTS.md") === "link" && pathInRoot(root, realPath(join(root, "AGENTS.md")));
  const { text: saved = "", problem } = isInside
    ? { text: readFileSync(join(root, "AGENTS.md"), "utf8"), problem: undefined }
    : disk.read("AGENTS.md");
  if (problem && disk.kind("AGENTS.md"))
    throw new UsageError(`AGENTS.md ${problem}, so the pointer to the guide cannot be added.`);
  const lines = [
    "Work here is checked by `recursive lint`. Before you start, read:",
    "",
    ...guides.map((path) => `- [${path}](${path})`),
  ];
  const text = withMarkedBlock(saved, MARKS, lines);
  return text === saved ? undefined : text;
}

/** Adds what is missing, and returns the paths that it wrote. */
export function init(root: string, protocolNames: string[]): string[] {
  const disk = new Disk(root);
  const others = protocolNames.filter((name) => name !== MAIN_PROTOCOL);
  if (others.length === 0 && isSetUpByAnotherTool(disk)) return [];
  const wantsMain = others.length < protocolNames.length || others.length === 0;
  const wanted: Record<string, string> = {
    ...(wantsMain ? mainFiles() : {}),
    ...(disk.list(RUNS_FOLDER).some((name) => name !== ".lock") ? {} : { [`${RUNS_FOLDER}/.gitkeep`]: "" }),
    ".recursive/.gitignore": `${IGNORE_RULES.join("\n")}\n`,
  };
  const writes = new Map<string, string>();
  // Those that are switched on already may still lack their guide.
  const configured = configIn(disk).protocols.flatMap(({ id }) => (id === MAIN_PROTOCOL ? [] : id));
  for (const name of [...configured, ...others]) {
    const { config, protocol } = switchOn(withTexts(disk, writes), name);
    if (config !== disk.read(CONFIG_FILE).text) writes.set(CONFIG_FILE, config);
    if (!protocol) continue;
    const { id, title } = protocol.definition;
    wanted[`${GUIDES}/${id}.md`] = render("setup/protocol-guide", {
      id,
      title,
      journal: journalGuide(protocol) ?? "",
    });
  }
  const missing = Object.entries(wanted).filter(([path]) => !disk.kind(path));
  const files = new Map([...missing, ...writes]);
  const guides = withTexts(disk, files)
    .list(GUIDES)
    .filter((name) => name.endsWith(".md"));
  const agents = agentsFile(
    root,
    disk,
    guides.map((name) => `${GUIDES}/${name}`),
  );
  if (agents !== undefined) files.set("AGENTS.md", agents);
  for (const [path, text] of files) writeFile(root, path, text);
  return [...files.keys()];
}
