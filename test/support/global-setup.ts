import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function setup() {
  // Tests may be started from a git hook, and must not depend on the developer's settings.
  for (const name of Object.keys(process.env)) if (name.startsWith("GIT_")) delete process.env[name];
  delete process.env.NODE_EXTRA_CA_CERTS;

  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "recursive-test-")));
  Object.assign(process.env, {
    TEST_SCRATCH: scratch,
    GIT_CONFIG_GLOBAL: join(scratch, "gitconfig"),
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_AUTHOR_NAME: "Test",
    GIT_AUTHOR_EMAIL: "test@example.com",
    GIT_COMMITTER_NAME: "Test",
    GIT_COMMITTER_EMAIL: "test@example.com",
  });
  return () => rmSync(scratch, { recursive: true, force: true });
}
