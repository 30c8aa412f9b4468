import { readFileSync, rmSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build, type Plugin } from "esbuild";
import { globSync } from "glob";

const chunkName = (path: string): string => basename(path).replace(/\.lazy(\.ts)?$/, "");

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
      const names = readFileSync(path, "utf8").matchAll(/^export (?:async )?function (\w+)/gm);
      const load = `(chunk ??= require("chunk:${chunkName(path)}"))`;
      const stubs = [...names].map(
        ([, name]) => `export const ${name} = (...args) => ${load}.${name}(...args);`,
      );
      return { contents: ["let chunk;", ...stubs].join("\n") };
    });
  },
};

for (const file of globSync("dist/*.js")) rmSync(file);
await build({
  entryPoints: [
    { in: "src/cli/main.ts", out: "cli" },
    { in: "src/index.ts", out: "index" },
    ...globSync("src/**/*.lazy.ts").map((path) => ({ in: path, out: chunkName(path) })),
  ],
  outdir: "dist",
  bundle: true,
  platform: "node",
  target: "node20",
  // CommonJS starts faster than ES modules, and lets a synchronous rule load a chunk.
  format: "cjs",
  mainFields: ["module", "main"],
  minify: process.env.READABLE === undefined,
  plugins: [lazyChunks],
  logLevel: "warning",
});
