import { resolve } from "node:path";
import which from "which";
import { routerCommands } from "../generated/router-commands";
import type { CommandSettings, RoutingPolicy } from "../model/recursive/routing-policy";

/** An entry of `rules/router-commands.yaml`. */
interface BuiltInCommand {
  command: string;
  /** `{access}` stands for the `readOnly` or the `writing` arguments. */
  arguments: string[];
  readOnly?: string[];
  writing?: string[];
  listModels?: string[];
}

/** A command that a role can be routed to. */
export interface RouteCommand {
  id: string;
  builtin: boolean;
  /** The program and its fixed arguments. */
  command: string[];
  probeArguments: string[];
  listModels?: string[];
  defaultModels: string[];
  template(readOnly: boolean): string[];
}

function define(id: string, settings: CommandSettings, builtIn?: BuiltInCommand): RouteCommand {
  const access = (readOnly: boolean): string[] => (readOnly ? builtIn?.readOnly : builtIn?.writing) ?? [];
  return {
    id,
    builtin: builtIn !== undefined,
    command: [settings.command ?? builtIn?.command ?? id].flat(),
    probeArguments: settings.probe_args ?? ["--version"],
    listModels:
      settings.model_list_template === undefined
        ? builtIn?.listModels
        : (settings.model_list_template ?? undefined),
    defaultModels: settings.default_models ?? [],
    template: (readOnly) =>
      settings.invoke_template ??
      builtIn?.arguments.flatMap((word) => (word === "{access}" ? access(readOnly) : word)) ??
      [],
  };
}

/** A custom command may take the id of a built-in one, as policies that define their own `claude` do. */
export function commandsIn(policy: RoutingPolicy | undefined): RouteCommand[] {
  const custom = policy?.custom_clis ?? [];
  const builtIns = Object.entries<BuiltInCommand>(routerCommands).filter(
    ([id]) => !custom.some((one) => one.id === id),
  );
  return [
    ...builtIns.map(([id, builtIn]) => define(id, policy?.cli_overrides?.[id] ?? {}, builtIn)),
    ...custom.map((one) => define(one.id, one)),
  ];
}

/** Where the program is, found without starting it. A relative path starts at the root. */
export function programOf({ command: [program = ""] }: RouteCommand, root: string): string | undefined {
  return which.sync(/[/\\]/.test(program) ? resolve(root, program) : program, { nothrow: true }) ?? undefined;
}
