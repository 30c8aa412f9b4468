import { expect, onTestFinished, test, vi } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { openEditor } from "../support/editor";
import validRun, { RUN } from "../support/fixtures/recursive-mode";

const DRAFT = `${RUN}/03-implementation-summary.md`;

async function editing(edit: (text: string) => string) {
  const repo = validRun().stopAt("03", { draft: true }).build();
  const editor = await openEditor(repo.root);
  onTestFinished(editor.close);
  const text = edit(repo.read(DRAFT));
  const after = (words: string) =>
    TextDocument.create("", "", 0, text).positionAt(text.indexOf(words) + words.length);
  return { repo, editor, text, after, diagnostics: await editor.open(DRAFT, text) };
}

test("an unsaved buffer gets diagnostics, placed right after Chinese text and emoji", async () => {
  const { diagnostics, after, editor } = await editing((text) =>
    text.replace("Implementation Evidence: ", "Implementation Evidence: 证据 🎉 `src/gone.js`, "),
  );
  expect(diagnostics).toMatchObject([
    { code: "evidence/exists", severity: 1, range: { start: after("证据 🎉 ") } },
  ]);
  expect(await editor.ask("hover", DRAFT, { position: after("证据") })).toMatchObject({
    contents: { value: expect.stringContaining("evidence/exists") },
  });
});

test("an edit shows in the other files that it affects, and so does a change on disk", async () => {
  const { repo, editor } = await editing((text) => text);
  const path = `${RUN}/00-requirements.md`;
  await editor.open(path, repo.read(path).replace("## Out of Scope", "### R2 More\n\n## Out of Scope"));
  await vi.waitFor(() =>
    expect(editor.diagnosticsOf(`${RUN}/01-as-is.md`)?.map(({ code }) => code)).toContain(
      "requirements/traced",
    ),
  );
  await editor.change(path, repo.read(path));
  await vi.waitFor(() => expect(editor.diagnosticsOf(`${RUN}/01-as-is.md`)).toEqual([]));
  repo.remove(`${RUN}/evidence/logs/red/retry.log`);
  await vi.waitFor(() => expect(editor.diagnosticsOf(DRAFT)).toMatchObject([{ code: "evidence/exists" }]), {
    timeout: 20_000,
  });
});

test("a quick fix repairs the buffer", async () => {
  const { repo, editor, text, diagnostics } = await editing((text) =>
    text.replace("## Plan Deviations", "## Plan Deviation"),
  );
  const [fix] = await editor.ask<{ edit: { changes: object } }[]>("codeAction", DRAFT, {
    range: diagnostics[0].range,
    context: { diagnostics },
  });
  expect(
    TextDocument.applyEdits(TextDocument.create("", "", 0, text), fix.edit.changes[editor.uriOf(DRAFT)]),
  ).toBe(repo.read(DRAFT));
});

test("completes fields, values, ids and changed paths, and links cited files", async () => {
  const { editor, after } = await editing((text) => text);
  const offered = async (words: string) =>
    (await editor.ask<{ label: string }[]>("completion", DRAFT, { position: after(words) })).map(
      ({ label }) => label,
    );
  expect(await offered("- TDD Mode: ")).toEqual(["strict", "pragmatic"]);
  expect(await offered("- Subagent Av")).toContain("Subagent Availability");
  expect(await offered("R1 | Status: ")).toContain("verified");
  expect(await offered("## Traceability\n\n- ")).toContain("R1");
  expect(await offered("- Changed files:\n- `")).toContain("test/fetch.test.js");
  const links = await editor.ask<{ target: string }[]>("documentLink", DRAFT);
  expect(links.map(({ target }) => target)).toEqual(
    expect.arrayContaining([
      editor.uriOf("src/fetch.js"),
      editor.uriOf(`${RUN}/evidence/logs/red/retry.log`),
    ]),
  );
});
