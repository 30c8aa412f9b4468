export const bytecodeFolder = `bytecode/${process.version}-${process.platform}-${process.arch}`;

export const wrapChunk = (source: string): string =>
  `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
