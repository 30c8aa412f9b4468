import { readFileSync, rmSync } from "node:fs";
import { basename, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { globSync } from "glob";
import { writeBytecode } from "./bytecode.mts";

const chunkName = (path: string): string => basename(path).replace(/\.lazy(\.ts)?$/, "");

/**
 * These start on every commit and every write of an agent, and most repositories use only recursive-mode.
 * So each is also built without the other workflows, and hands over to the whole chunk where it needs one.
 */
const LEAN_CHUNKS = ["src/cli/lint.lazy.ts", "src/hooks/feedback.lazy.ts"];

function stubFor(chunk: string, name: string): string {
  const call = (file: string): string => `require("chunk:${file}").${name}(...args)`;
  if (!LEAN_CHUNKS.map(chunkName).includes(chunk))
    return `let ${name}_; export const ${name} = (...args) => (${name}_ ??= require("chunk:${chunk}").${name})(...args);`;
  return `export const ${name} = (...args) => {
    try { return ${call(`${chunk}-lean`)}; }
    catch (error) { if (error !== Symbol.for("workflows")) throw error; return ${call(chunk)}; }
  };`;
}

/**
 * A module named `*.lazy.ts` becomes its own chunk, loaded by the first call of one of its functions.
 * Callers keep ordinary, synchronous imports.
 */
const lazyChunks: Plugin = {
  name: "lazy-chunks",
  setup(builder) {
    builder.onResolve({ filter: /^chunk:/ }, ({ path }) => ({
      path: `./${path.slice("chunk:".length)}.js`,
      external: true,
    }));
    builder.onResolve({ filter: /\.lazy$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, `${path}.ts`),
      namespace: "lazy",
    }));
    builder.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => {
      const exported = readFileSync(path, "utf8").matchAll(
        /^export (?:(?:async )?function (\w+)|\{ (.+) \} from)/gm,
      );
      const names = [...exported].flatMap(([, name, list = ""]) => name ?? list.split(", "));
      return { contents: names.map((name) => stubFor(chunkName(path), name)).join("\n") };
    });
  },
};

const withoutWorkflows: Plugin = {
  name: "without-workflows",
  setup(builder) {
    const contents = 'export const workflowPack = () => { throw Symbol.for("workflows"); };';
    builder.onLoad({ filter: /generated[/\\]workflow-pack\.ts$/ }, () => ({ contents }));
  },
};

const options: BuildOptions = {
  outdir: "dist",
  bundle: true,
  platform: "node",
  target: "node20",
  // CommonJS starts faster than ES modules, and lets a synchronous rule load a chunk.
  format: "cjs",
  mainFields: ["module", "main"],
  minify: process.env.READABLE === undefined,
  logLevel: "warning",
};

for (const file of globSync("dist/*.js")) rmSync(file);
await build({
  ...options,
  entryPoints: [
    { in: "src/cli/start.ts", out: "cli" },
    { in: "src/cli/main.ts", out: "main" },
    { in: "src/index.ts", out: "index" },
    ...globSync("src/**/*.lazy.ts").map((path) => ({ in: path, out: chunkName(path) })),
  ],
  plugins: [lazyChunks],
});
await build({
  ...options,
  entryPoints: LEAN_CHUNKS.map((path) => ({ in: path, out: `${chunkName(path)}-lean` })),
  plugins: [lazyChunks, withoutWorkflows],
});
writeBytecode();
