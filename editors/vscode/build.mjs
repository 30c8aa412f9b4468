import { cpSync, rmSync } from "node:fs";
import { build } from "esbuild";

// The extension carries the built command, so that it needs nothing installed.
rmSync("dist", { recursive: true, force: true });
cpSync("../../dist", "dist/server", { recursive: true, filter: (path) => !path.endsWith("types") });
cpSync("../../LICENSE", "LICENSE");
await build({
  entryPoints: ["extension.js"],
  outdir: "dist",
  bundle: true,
  minify: true,
  platform: "node",
  external: ["vscode"],
});
