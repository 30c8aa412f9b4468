/** The same function, which works once for each path. */
export function cached<Value>(work: (path: string) => Value): (path: string) => Value {
  const known = new Map<string, Value>();
  return (path) => {
    let value = known.get(path);
    if (value === undefined && !known.has(path)) {
      value = work(path);
      known.set(path, value);
    }
    return value as Value;
  };
}
