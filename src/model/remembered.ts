/** The same function, which works once for each object and lets go of the answer with it. */
export function remembered<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as Value;
  };
}

/**
 * The same for a document or a run, whose `context` never changes. The answer is kept in the owner itself: a
 * weak map with thousands of them makes the garbage collector hold on to hundreds of megabytes.
 */
export function derived<Owner extends { derived: Map<unknown, unknown> }, Context extends unknown[], Value>(
  work: (owner: Owner, ...context: Context) => Value,
): typeof work {
  return (owner, ...context) => {
    if (!owner.derived.has(work)) owner.derived.set(work, work(owner, ...context));
    return owner.derived.get(work) as Value;
  };
}
