import { expect, test } from "vitest";
import { addedLines, commitMessages, trailerValues } from "../../src/snapshot/commit-contents";
import { Repository } from "../../src/snapshot/repository";
import { Repo } from "../support/repo";

test("reads subjects, bodies and trailers, whatever the log encoding", () => {
  const repo = Repo.create().commit("feat: 问候\n\nWhy.\n\nTask: greet/1\n\nRefs: 7");
  const first = repo.head;
  repo.commit("chore: tidy").git("config", "i18n.logOutputEncoding", "GBK");
  const messages = commitMessages(new Repository(repo.root));
  messages.expect([first]);
  expect(messages.of(repo.head)).toEqual({ subject: "chore: tidy", body: "" });
  expect(messages.of(first).subject).toBe("feat: 问候");
  expect(trailerValues(messages.of(first), "task")).toEqual(["greet/1"]);
  expect([...messages.withTrailer("Task", [repo.head]).keys()]).toEqual([first]);
});

test("a moved or indented line is not new, and a copied one is", () => {
  const repo = Repo.create({ "a.txt": "one\ntwo\n", "b.txt": "three\n" }).commit();
  repo
    .write({ "a.txt": "  one\nfour\n", "b.txt": "two\nthree\none\n", "c.bin": Buffer.from([0, 1]) })
    .commit();
  const repository = new Repository(repo.root);
  const found = addedLines(repository, repository.changesIn([repo.head])[0]);
  expect(found.map(({ path, added }) => [path, added])).toEqual([
    ["a.txt", [1]],
    ["b.txt", [2]],
  ]);
});
