import { existsSync, readFileSync } from "node:fs";
import { Script } from "node:vm";
import { bytecodeFolder, wrapChunk } from "./bytecode";

const chunks = new Map<string, { exports: unknown }>();

/** Loads a chunk with the bytecode that the build made for it, where the build ran on this very Node. */
function load(name: string): unknown {
  if (!name.startsWith("./")) return require(name);
  let chunk = chunks.get(name);
  if (!chunk) {
    chunk = { exports: {} };
    chunks.set(name, chunk);
    const filename = `${__dirname}/${name.slice(2)}`;
    const bytecode = `${__dirname}/${bytecodeFolder}/${name.slice(2)}.bin`;
    const cachedData =
      !process.env.NODE_DISABLE_COMPILE_CACHE && existsSync(bytecode) ? readFileSync(bytecode) : undefined;
    const script = new Script(wrapChunk(readFileSync(filename, "utf8")), { filename, cachedData });
    script.runInThisContext()(chunk.exports, load, chunk, filename, __dirname);
  }
  return chunk.exports;
}

load("./main.js");
