import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";

export interface YamlFile {
  value: unknown;
  syntaxError?: { line: number; message: string };
  /** The line of the value at a path of keys and indexes, or of the nearest value above it. */
  lineOf(path: string[]): number;
}

/** Reads YAML, and so also JSON, keeping the line of each value. */
export function readYaml(text: string): YamlFile {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const lineOf = (path: string[]): number => {
    let node: unknown = document.contents;
    let offset = 0;
    for (const key of path) {
      const pair = isMap(node)
        ? node.items.find((item) => isScalar(item.key) && `${item.key.value}` === key)
        : undefined;
      node = isSeq(node) ? node.items[Number(key)] : pair?.value;
      const marker = pair?.key ?? node;
      if (isNode(marker)) offset = marker.range?.[0] ?? offset;
    }
    return lineCounter.linePos(offset).line || 1;
  };
  const [error] = document.errors;
  if (error) {
    const syntaxError = { line: lineCounter.linePos(error.pos[0]).line, message: `${error.message}.` };
    return { value: undefined, syntaxError, lineOf };
  }
  try {
    return { value: document.toJS(), lineOf };
  } catch (failure) {
    return { value: undefined, syntaxError: { line: 1, message: `${(failure as Error).message}.` }, lineOf };
  }
}

/** Adds an item to a top-level list, and keeps the comments and layout of the rest. */
export function withListItem(text: string, key: string, item: string): string {
  const document = parseDocument(text);
  if (document.has(key)) document.addIn([key], item);
  else document.set(key, [item]);
  return document.toString();
}
