import { spawn } from "node:child_process";
import { pathToFileURL } from "node:url";
import {
  createMessageConnection,
  type Diagnostic,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver/node";
import { BIN } from "./repo";

/** The editor's side of the language server. */
export async function openEditor(root: string) {
  const server = spawn(process.execPath, [BIN, "lsp", "--stdio"], { cwd: root });
  const connection = createMessageConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  const diagnostics = new Map<string, Diagnostic[]>();
  const waiting = new Map<string, (found: Diagnostic[]) => void>();
  connection.onNotification(
    "textDocument/publishDiagnostics",
    (published: { uri: string; diagnostics: Diagnostic[] }) => {
      diagnostics.set(published.uri, published.diagnostics);
      waiting.get(published.uri)?.(published.diagnostics);
    },
  );
  connection.listen();
  await connection.sendRequest("initialize", { processId: null, rootUri: null, capabilities: {} });

  const uriOf = (path: string) => pathToFileURL(`${root}/${path}`).href;
  let version = 0;
  const send = (method: string, path: string, document: object, rest: object = {}) =>
    new Promise<Diagnostic[]>((resolve) => {
      waiting.set(uriOf(path), resolve);
      connection.sendNotification(`textDocument/${method}`, {
        textDocument: { uri: uriOf(path), version: ++version, ...document },
        ...rest,
      });
    });
  return {
    uriOf,
    pid: server.pid,
    diagnosticsOf: (path: string) => diagnostics.get(uriOf(path)),
    open: (path: string, text: string) => send("didOpen", path, { languageId: "markdown", text }),
    change: (path: string, text: string, range?: object) =>
      send("didChange", path, {}, { contentChanges: [{ text, range }] }),
    ask: <T>(method: string, path: string, rest: object = {}) =>
      connection.sendRequest<T>(`textDocument/${method}`, { textDocument: { uri: uriOf(path) }, ...rest }),
    close: () => void server.kill(),
  };
}
