import {
  type CodeAction,
  CodeActionKind,
  type Diagnostic,
  DiagnosticSeverity,
  type TextEdit,
} from "vscode-languageserver/node";
import type { LineEdit } from "../markdown/edits";
import type { Finding } from "../model/finding";

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  todo: DiagnosticSeverity.Information,
};

/** Our columns count UTF-16 units, as the protocol's do. */
export function toDiagnostic({ line, column, excerpt, severity, rule, message, help }: Finding): Diagnostic {
  const start = { line: line - 1, character: column - 1 };
  const end =
    excerpt === undefined
      ? { line, character: 0 }
      : { line: line - 1, character: Math.max(column - 1, excerpt.trimEnd().length) };
  return {
    range: { start, end },
    severity: SEVERITIES[severity],
    code: rule,
    source: "recursive",
    message: help ? `${message}\n${help}` : message,
  };
}

function toTextEdit({ line, remove, insert }: LineEdit, text: string): TextEdit {
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const isAfterOpenLine = line > text.split("\n").length;
  const range = { start: { line: line - 1, character: 0 }, end: { line: line - 1 + remove, character: 0 } };
  return { range, newText: (isAfterOpenLine ? newline : "") + insert.map((one) => one + newline).join("") };
}

export function quickFixes(uri: string, text: string, findings: Finding[]): CodeAction[] {
  return findings.flatMap((finding) => {
    if (!finding.fix) return [];
    const [first, ...others] = finding.fix.flatMap(({ insert }) => insert);
    const title = `Write ${first?.trim().slice(0, 80)}${others.length > 0 ? ` and ${others.length} more` : ""}`;
    const edit = { changes: { [uri]: finding.fix.map((one) => toTextEdit(one, text)) } };
    return {
      title,
      kind: CodeActionKind.QuickFix,
      diagnostics: [toDiagnostic(finding)],
      isPreferred: true,
      edit,
    };
  });
}
