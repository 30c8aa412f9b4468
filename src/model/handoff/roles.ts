import { findEach, type HandoffData, phrasesOf } from "./data";

/** The roles that a text names, by their ids or in any other spelling, in its order. */
export function rolesIn({ roles }: HandoffData, text = ""): string[] {
  const spaced = text.replaceAll("_", "-");
  const byAlias = findEach(roles, spaced).map(({ key }) => key);
  const byId = Object.keys(roles).filter((role) => spaced.toLowerCase().includes(role));
  return [...new Set([...byAlias, ...byId])];
}

export function specialistIn({ specialists }: HandoffData, text = ""): string | undefined {
  return phrasesOf(specialists).find(text.replace(/[_ ]/g, "-"))?.text;
}
