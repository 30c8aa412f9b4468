# The built-in commands of the router. Each reads the prompt from standard input and prints its answer.
# docs/routing.md says how each was checked.
codex:
  command: codex
  arguments: [exec, --model, "{model}", --color, never, "{access}", "-"]
  readOnly: [--sandbox, read-only]
  writing: [--sandbox, workspace-write]
claude:
  command: claude
  arguments: [--print, --model, "{model}", --output-format, text, "{access}"]
  readOnly: [--permission-mode, dontAsk, --strict-mcp-config, --tools, "Read,Grep,Glob"]
  writing: [--permission-mode, acceptEdits]
opencode:
  command: opencode
  arguments: [run, --model, "{model}", "{access}"]
  readOnly: [--agent, plan]
  writing: [--agent, build]
  listModels: [models]
kimi:
  command: kimi
  arguments: [--print, --output-format, text, --final-message-only, --model, "{model}"]
