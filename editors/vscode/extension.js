const { LanguageClient, TransportKind } = require("vscode-languageclient/node");

let client;

exports.activate = (context) => {
  const server = {
    module: context.asAbsolutePath("dist/server/cli.js"),
    args: ["lsp"],
    transport: TransportKind.stdio,
  };
  client = new LanguageClient("recursive-lint", server, {
    documentSelector: [{ scheme: "file", language: "markdown" }],
  });
  return client.start();
};

exports.deactivate = () => client?.stop();
