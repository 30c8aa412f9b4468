import { posix } from "node:path";
import { mainProtocol, otherProtocolIds } from "../generated/main-protocol";
import { otherProtocol } from "../generated/protocols.lazy";
import type { Snapshot } from "../snapshot/snapshot";
import type { ConfigFile } from "./config";
import type { ProtocolDefinition } from "./definition";
import { merge, pathInExtension } from "./extension";
import { mistakesIn } from "./mistakes";
import { Protocol } from "./protocol";
import { schemaProblems } from "./schemas.lazy";
import { readSettingsFile, type SettingsFile } from "./settings-file";

export const MAIN_PROTOCOL = "recursive-mode";
export const BUILT_IN_IDS: string[] = [MAIN_PROTOCOL, ...otherProtocolIds];

const loaded = new Map<string, Protocol>();

export function builtInProtocol(id: string): Protocol | undefined {
  if (BUILT_IN_IDS.includes(id) && !loaded.has(id)) {
    loaded.set(id, new Protocol((id === MAIN_PROTOCOL ? undefined : otherProtocol(id)) ?? mainProtocol()));
  }
  return loaded.get(id);
}

/** Reads a team's own protocol, or its extension of a built-in one. Any mistake is reported with its line. */
function readProtocolFile(snapshot: Snapshot, path: string, inUse: Map<string, Protocol>): Protocol {
  const { value, reject } = readSettingsFile<Partial<ProtocolDefinition>>(snapshot, path, "protocolFile");
  const baseId = value.extends;
  if (baseId !== undefined && !BUILT_IN_IDS.includes(baseId)) {
    reject(
      ["extends"],
      `There is no built-in protocol \`${baseId}\`; expected one of ${BUILT_IN_IDS.join(", ")}.`,
    );
  }
  const base = baseId === undefined ? undefined : (inUse.get(baseId) ?? builtInProtocol(baseId))?.definition;
  const definition = merge(base, value) as ProtocolDefinition;
  const problems = schemaProblems("protocol", definition);
  const misspelt = problems.filter(({ message }) => message.startsWith("Unknown key"));
  const [mistake] = problems.length > 0 ? [...misspelt, ...problems] : mistakesIn(definition, base);
  if (mistake) {
    const written = pathInExtension(definition, value, mistake.path);
    reject(written, mistake.message.replace(`\`${mistake.path.join(".")}\``, `\`${written.join(".")}\``));
  }
  if (!base && (BUILT_IN_IDS.includes(definition.id) || inUse.has(definition.id))) {
    reject(
      ["id"],
      `The id \`${definition.id}\` is taken. Choose another, or change a built-in protocol with \`extends\`.`,
    );
  }
  return new Protocol(definition);
}

/** The main protocol, and those that the configuration switches on. An extension stands in for its base. */
export function loadProtocols(snapshot: Snapshot, config: SettingsFile<ConfigFile> | undefined): Protocol[] {
  const protocols = new Map<string, Protocol>();
  for (const [index, name] of [MAIN_PROTOCOL, ...(config?.value.protocols ?? [])].entries()) {
    const reject = (message: string): void => config?.reject(["protocols", `${index - 1}`], message);
    const isFile = /\.ya?ml$/.test(name);
    const path = posix.normalize(name);
    if (isFile && (/^(?:\/|\.\.\/)/.test(path) || !snapshot.kind(path))) {
      reject(`There is no file \`${name}\`; expected a path from the root of the repository.`);
    }
    const protocol = isFile
      ? readProtocolFile(snapshot, path, protocols)
      : (protocols.get(name) ?? builtInProtocol(name));
    if (protocol) protocols.set(protocol.id, protocol);
    else
      reject(
        `There is no protocol \`${name}\`; expected ${BUILT_IN_IDS.join(", ")}, or the path of a YAML file.`,
      );
  }
  return [...protocols.values()];
}
