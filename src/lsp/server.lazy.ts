import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  type Connection,
  createConnection,
  MarkupKind,
  TextDocumentSyncKind,
  TextDocuments,
} from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { LiveWorkspace } from "../engine/live";
import { rulePage } from "../generated/rule-pages.lazy";
import type { Artifact } from "../model/artifact";
import { groupBy } from "../model/collections";
import type { Finding } from "../model/finding";
import { uncheckedLines } from "../report/summary";
import { CannotCheck, UsageError } from "../snapshot/errors";
import { folderHolding, pathInRoot } from "../snapshot/root";
import { isWithin } from "../snapshot/snapshot";
import { completionsAt } from "./completions";
import { quickFixes, toDiagnostic } from "./diagnostics";
import { linksIn } from "./links";

/** One repository that has a file open in the editor. It reports on the runs of the open files. */
class Session {
  readonly live: LiveWorkspace;
  /** The editor's own spelling of the address of each open file. */
  readonly uris = new Map<string, string>();
  #findings = new Map<string, Finding[]>();
  #published = new Map<string, string>();
  #scheduled?: NodeJS.Immediate;
  #problem?: string;

  constructor(
    readonly root: string,
    private readonly connection: Connection,
  ) {
    const warn = (message: string): void => connection.console.warn(message);
    this.live = new LiveWorkspace(root, () => this.schedule(), warn);
    this.live.start().catch((error: Error) => warn(error.message));
  }

  /** Keystrokes that have already arrived are taken in first. */
  schedule(): void {
    this.#scheduled ??= setImmediate(() => this.#publish());
  }

  findingsIn(path: string): Finding[] {
    if (this.#scheduled) this.#publish();
    return this.#findings.get(path) ?? [];
  }

  #publish(): void {
    clearImmediate(this.#scheduled);
    this.#scheduled = undefined;
    const open = [...this.uris.keys()];
    const update = this.live.check(({ paths }) =>
      open.some((file) => paths.some((path) => isWithin(file, path))),
    );
    const problem = update.problem ?? uncheckedLines(update.result)[0];
    if (problem && problem !== this.#problem)
      this.connection.sendNotification("window/showMessage", { type: 2, message: `recursive: ${problem}` });
    this.#problem = problem;
    this.#findings = groupBy(update.problem === undefined ? update.result.findings : [], ({ file }) => file);

    const published = new Map<string, string>();
    for (const path of new Set([...open, ...this.#findings.keys(), ...this.#published.keys()])) {
      const diagnostics = (this.#findings.get(path) ?? []).map(toDiagnostic);
      const fingerprint = JSON.stringify(diagnostics);
      if (diagnostics.length > 0) published.set(path, fingerprint);
      if (!this.uris.has(path) && fingerprint === this.#published.get(path)) continue;
      this.connection.sendDiagnostics({
        uri: this.uris.get(path) ?? pathToFileURL(join(this.root, path)).href,
        diagnostics,
      });
    }
    this.#published = published;
  }
}

export function serve({ repoRoot }: { repoRoot?: string }): void {
  const connection = createConnection(process.stdin, process.stdout);
  const documents = new TextDocuments(TextDocument);
  const sessions = new Map<string, Session>();

  /** Each file belongs to the nearest root above it, so that linked worktrees work side by side. */
  function locate(uri: string): { session: Session; path: string } | undefined {
    const file = uri.startsWith("file:") ? fileURLToPath(uri) : undefined;
    const holder = file && (repoRoot ?? folderHolding(".recursive", dirname(file)));
    const root = holder && realpathSync(holder);
    const path = file && root && pathInRoot(root, file);
    if (!root || !path) return undefined;
    const session = sessions.get(root) ?? new Session(root, connection);
    sessions.set(root, session);
    return { session, path };
  }

  function withArtifact<T>(uri: string, answer: (artifact: Artifact) => T[]): T[] {
    try {
      const found = locate(uri);
      const artifact = found?.session.live.workspace.artifactAt(found.path);
      return artifact ? answer(artifact) : [];
    } catch (error) {
      // The diagnostics have already said what is wrong.
      if (error instanceof UsageError || error instanceof CannotCheck) return [];
      throw error;
    }
  }

  function findingsOnLines(uri: string, from: number, to: number): Finding[] {
    const found = locate(uri);
    return found?.session.findingsIn(found.path).filter(({ line }) => line > from && line <= to + 1) ?? [];
  }

  function track(uri: string, text: string | undefined): void {
    const found = locate(uri);
    if (!found) return;
    const { session, path } = found;
    if (text === undefined) session.uris.delete(path);
    else session.uris.set(path, uri);
    session.live.workspace.setBuffer(path, text);
    session.schedule();
  }

  documents.onDidChangeContent(({ document }) => track(document.uri, document.getText()));
  documents.onDidClose(({ document }) => track(document.uri, undefined));
  connection.onInitialize(() => ({
    serverInfo: { name: "recursive-lint" },
    capabilities: {
      textDocumentSync: TextDocumentSyncKind.Incremental,
      codeActionProvider: { codeActionKinds: ["quickfix"] },
      completionProvider: { triggerCharacters: ["`", ":", "|", "/"] },
      hoverProvider: true,
      documentLinkProvider: {},
    },
  }));
  connection.onCodeAction(({ textDocument: { uri }, range }) =>
    quickFixes(
      uri,
      documents.get(uri)?.getText() ?? "",
      findingsOnLines(uri, range.start.line, range.end.line),
    ),
  );
  connection.onCompletion(({ textDocument, position }) =>
    withArtifact(textDocument.uri, (artifact) => completionsAt(artifact, position)),
  );
  connection.onDocumentLinks(({ textDocument }) => withArtifact(textDocument.uri, linksIn));
  connection.onHover(({ textDocument, position: { line } }) => {
    const ids = new Set(findingsOnLines(textDocument.uri, line, line).map(({ rule }) => rule));
    // Only our own pages go into Markdown, never text from the artifact.
    const pages = [...ids].map((id) =>
      rulePage(id)
        ?.split("\n## Bad")[0]
        ?.replace(/^# (.*)/, "**$1**"),
    );
    return pages.length > 0
      ? { contents: { kind: MarkupKind.Markdown, value: pages.join("\n---\n") } }
      : null;
  });
  connection.onShutdown(async () => {
    await Promise.all([...sessions.values()].map(({ live }) => live.close()));
  });
  documents.listen(connection);
  connection.listen();
}
