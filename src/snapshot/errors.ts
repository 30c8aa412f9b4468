/** Wrong usage or bad configuration: the command cannot start. Exit code 2. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

/** Something that a check needs is out of reach. The check is reported as not done, never as passed. */
export class CannotCheck extends Error {
  override readonly name = "CannotCheck";
}
