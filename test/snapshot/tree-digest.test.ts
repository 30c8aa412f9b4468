import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { Repository } from "../../src/snapshot/repository";
import { TreeDigests } from "../../src/snapshot/tree-digest";
import { Repo } from "../support/repo";

test.each(["", "app/"])("a working tree and its commit have one digest, with the root at `%s`", (root) => {
  const repo = Repo.create({ [`${root}a.txt`]: "a", ".gitattributes": "* text=auto\n" });
  const digests = () => new TreeDigests(new Repository(`${repo.root}/${root}`), ["record"]);
  const changes = [
    () => repo,
    () => repo.write({ [`${root}文档/b c.txt`]: "b\r\n", [`${root}logo.png`]: Buffer.from([0, 255]) }),
    () => repo.write({ [`${root}a.txt`]: "b\n", [`${root}文档/b c.txt`]: "a" }),
    () => repo.remove(`${root}a.txt`).write({ [`${root}a.txt/inner`]: "b\n" }),
    () => symlinkSync("logo.png", `${repo.root}/${root}link`),
    () => repo.write({ [`${root}record/journal`]: "left out" }),
  ];
  const commits: string[] = [];
  const seen = changes.map((change) => {
    change();
    const digest = digests().ofWorkingTree();
    commits.push(repo.commit().head);
    return digest;
  });
  expect(digests().ofCommits(commits)).toEqual(seen);
  expect(seen.map((digest) => seen.indexOf(digest))).toEqual([0, 1, 2, 3, 4, 4]);
});
