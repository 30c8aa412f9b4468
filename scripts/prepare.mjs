import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

const run = (command) => execSync(command, { stdio: ["ignore", process.stderr, process.stderr] });

// A global install from a git URL, which is what pre-commit does, prepares without the build tools.
if (!existsSync("node_modules/tsx")) {
  run("npm install --global=false --include=dev --ignore-scripts --no-save --prefix .");
}
run("npm run build");
run("node node_modules/typescript/bin/tsc -p tsconfig.types.json");
