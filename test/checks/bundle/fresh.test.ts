import { hash } from "node:crypto";
import { cases } from "../../support/cases";

const pinsDraft = (run, edit) => {
  const repo = run.start();
  const files = run.seal(repo.head);
  const draft = edit(run.get("03").replaceAll("BASELINE", repo.head));
  return repo
    .write(files)
    .edit(run.pathOf("bundle"), /[0-9a-f]{64}/, hash("sha256", draft))
    .commit();
};

cases([
  ["locking does not make it stale", (run) => pinsDraft(run, (text) => text)],
  ["any other change does", (run) => pinsDraft(run, (text) => `${text}More\n`), "error bundle/fresh"],
  [
    "one that nothing relies on may be stale",
    (run) =>
      run.set(
        "evidence/review-bundles/old.md",
        run
          .get("bundle")
          .replace("review.md", "old.md")
          .replace("HASH_OF_03", "0".repeat(64))
          .replace("- `src/fetch.js`\n", ""),
      ),
  ],
]);
