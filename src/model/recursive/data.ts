import { nameKey } from "../../markdown/names";
import type { Protocol } from "../../protocol/protocol";
import { UsageError } from "../../snapshot/errors";
import { remembered } from "../remembered";

/** The keys that a row needs. A nested list is a choice: one of its keys. */
export interface RowNeeds {
  text?: (string | string[])[];
  paths?: (string | string[])[];
}

/** `rules/recursive-mode/data.yaml`. */
export interface RecursiveData {
  statuses: Record<string, RowNeeds>;
  coverages: Record<string, RowNeeds>;
  dispositions: string[];
  roles: Record<string, { phases: number[]; aliases: string[] }>;
  litter: { folders: string[]; files: string[]; suffixes: string[] };
}

export function dataOf(protocol: Protocol): RecursiveData {
  return protocol.definition.data as RecursiveData;
}

/** The present name of a role, given that or an older one. */
export function roleNamed(protocol: Protocol, name: string): string | undefined {
  const entries = Object.entries(dataOf(protocol).roles);
  return entries.find(([role, { aliases }]) =>
    [role, ...aliases].some((one) => nameKey(one) === nameKey(name)),
  )?.[0];
}

/** The same for a role that the user gave. */
export function roleGiven(protocol: Protocol, name: string): string {
  const role = roleNamed(protocol, name);
  if (!role)
    throw new UsageError(
      `There is no role "${name}"; expected ${Object.keys(dataOf(protocol).roles).join(", ")}.`,
    );
  return role;
}

export function rolesFor(protocol: Protocol, phase: number): string[] {
  return Object.entries(dataOf(protocol).roles).flatMap(([role, { phases }]) =>
    phases.includes(phase) ? role : [],
  );
}

/** The role that audits a phase: the last that suits it, since the others may also write. */
export function auditorFor(protocol: Protocol, phase: number): string | undefined {
  return rolesFor(protocol, phase).at(-1);
}

const litterPattern = remembered((protocol: Protocol): RegExp => {
  const { folders, files, suffixes } = dataOf(protocol).litter;
  const anyOf = (names: string[]): string => `(?:${names.join("|").replaceAll(".", "\\.")})`;
  return new RegExp(`(?:^|/)(?:${anyOf(folders)}/|${anyOf(files)}$)|${anyOf(suffixes)}$`, "i");
});

export const isLitter = (protocol: Protocol, path: string): boolean => litterPattern(protocol).test(path);
