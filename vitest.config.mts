import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: ["test/support/global-setup.ts"],
    env: { FORCE_COLOR: "0" },
    maxWorkers: "100%",
    // Tests share no module state, and loading every rule once per file would dominate the run.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
