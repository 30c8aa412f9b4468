/** Wrong usage or bad configuration: the command cannot start. Exit code 2. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

/** Something that a check needs is out of reach. The check is reported as not done, never as passed. */
export class CannotCheck extends Error {
  override readonly name = "CannotCheck";
}

/** The answer, or the fallback where git cannot give one. The rules that need git report that. */
export function unlessGitFails<T>(ask: () => T, fallback: T): T {
  try {
    return ask();
  } catch (error) {
    if (error instanceof CannotCheck) return fallback;
    throw error;
  }
}
