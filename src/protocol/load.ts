import { builtInProtocols } from "../generated/protocols";
import type { Snapshot } from "../snapshot/snapshot";
import type { ConfigFile } from "./config";
import type { ProtocolDefinition } from "./definition";
import { Protocol } from "./protocol";
import { readSettingsFile, type SettingsFile } from "./settings-file";

export const MAIN_PROTOCOL = "recursive-mode";
export const BUILT_IN_IDS: string[] = Object.keys(builtInProtocols);

const loaded = new Map<string, Protocol>();

export function builtInProtocol(id: string): Protocol | undefined {
  const define = BUILT_IN_IDS.includes(id) ? builtInProtocols[id] : undefined;
  if (define && !loaded.has(id)) loaded.set(id, new Protocol(define()));
  return loaded.get(id);
}

/** The main protocol, and those that the configuration switches on. */
export function loadProtocols(snapshot: Snapshot, config: SettingsFile<ConfigFile> | undefined): Protocol[] {
  const protocols = new Map<string, Protocol>();
  for (const [index, name] of [MAIN_PROTOCOL, ...(config?.value.protocols ?? [])].entries()) {
    const protocol = /\.ya?ml$/.test(name)
      ? new Protocol(readSettingsFile<ProtocolDefinition>(snapshot, name, "protocol").value)
      : builtInProtocol(name);
    if (protocol) protocols.set(protocol.id, protocol);
    else {
      const choices = `${BUILT_IN_IDS.join(", ")}, or the path of a YAML file`;
      config?.reject(["protocols", `${index - 1}`], `There is no protocol \`${name}\`; expected ${choices}.`);
    }
  }
  return [...protocols.values()];
}
