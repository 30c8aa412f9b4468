import { cleanPath } from "../../markdown/citations";
import { parentOf } from "../../snapshot/snapshot";
import { type Overlap, overlaps } from "../relations/write-scopes";
import type { JournalEvent } from "./chain";
import { itemsOf, textOf } from "./paths";

/** The part of a claim before any wildcard, and then each folder above it. */
function lineageOf(claim: string): string[] {
  const [fixed = "", wild] = cleanPath(claim).replace(/^\.$/, "").split("*");
  const lineage = [wild === undefined ? fixed : parentOf(fixed)];
  for (let path = lineage[0] ?? ""; path !== ""; path = parentOf(path)) lineage.push(parentOf(path));
  return lineage;
}

/** What agents that work in parallel write. An agent's latest event states all that it claims. */
export class Claims {
  readonly #latest = new Map<string, JournalEvent>();
  /** The agents that ever claimed at a path, and at or under it: only those can be in a new claim's way. */
  readonly #at = new Map<string, Set<string>>();
  readonly #under = new Map<string, Set<string>>();

  constructor(private readonly fields: string[]) {}

  #pathsOf(event: JournalEvent): string[] {
    return this.fields.flatMap((field) => itemsOf(event[field]).map(textOf));
  }

  #placesOf(event: JournalEvent): string[][] {
    return this.#pathsOf(event).map((claim) => lineageOf(claim).map((path) => `${event.group}\0${path}`));
  }

  add(event: JournalEvent): void {
    const agent = `${event.group}\0${event.agent}`;
    const file = (index: Map<string, Set<string>>, place: string): unknown =>
      index.set(place, (index.get(place) ?? new Set<string>()).add(agent));
    this.#latest.set(agent, event);
    for (const places of this.#placesOf(event)) {
      file(this.#at, places[0] ?? "");
      for (const place of places) file(this.#under, place);
    }
  }

  clashWith(event: JournalEvent): Overlap<JournalEvent> | undefined {
    const near = this.#placesOf(event)
      .flatMap((places) => [this.#under.get(places[0] ?? ""), ...places.map((place) => this.#at.get(place))])
      .flatMap((agents) => [...(agents ?? [])]);
    const others = [...new Set(near)]
      .flatMap((agent) => this.#latest.get(agent) ?? [])
      .filter(({ agent }) => agent !== event.agent);
    if (others.length === 0) return undefined;
    const pathsOf = (one: JournalEvent): string[] => this.#pathsOf(one);
    return overlaps([...others, event], pathsOf, (_, second) => second === event)[0];
  }
}
