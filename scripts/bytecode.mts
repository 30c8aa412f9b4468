import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import bytecode from "../src/cli/bytecode";

const { bytecodeFolder, wrapChunk } = bytecode;

/** The chunks that short commands load. Compiling them would be a third of such a command's time. */
const CHUNKS = ["main", "lint-lean", "feedback-lean", "agent-hook", "remark", "yaml", "patterns", "schemas"];

export function writeBytecode(): void {
  rmSync("dist/bytecode", { recursive: true, force: true });
  mkdirSync(`dist/${bytecodeFolder}`, { recursive: true });
  for (const chunk of CHUNKS) {
    // V8 takes bytecode only under the flags that it was saved with.
    setFlagsFromString("--no-lazy");
    const script = new Script(wrapChunk(readFileSync(`dist/${chunk}.js`, "utf8")));
    setFlagsFromString("--lazy");
    writeFileSync(`dist/${bytecodeFolder}/${chunk}.js.bin`, script.createCachedData());
  }
}
