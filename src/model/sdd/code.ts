const LONGEST_LINE = 400;
const FUNCTION =
  /^(?:export |default |async |pub |static |public |private )*(?:(?:def|function\*?|fn|func) +(?:\([^()]*\) )?(\w+)|(?:const|let) (\w+)[^=]*= (?:async )?\(.*=>|(?!if|for|while|switch|catch)(\w+)\(.*\{$)/;
const STATEMENT =
  /^(?:(?:return|raise|throw|yield|await|if|for|while|with)\b.|(?:(?:const|let|var) [^=]+|[\w.[\]]+ ?[-+:]?)=[^=>]|[\w.]+\(.*\);?$)/;

const linesOf = (code: string): string[] => code.split("\n").filter((line) => line.length <= LONGEST_LINE);

/** The lines of a code block that do something, as opposed to those that declare. */
export function statementsOf(code: string): string[] {
  return linesOf(code)
    .map((line) => line.trim())
    .filter((line) => STATEMENT.test(line) && !/NotImplemented|\.\.\.;?$/.test(line));
}

/** The name of the first function in a code block that has statements under it. Tests do not count. */
export function functionBodyIn(code: string): string | undefined {
  let open: { name: string; indent: number } | undefined;
  for (const line of linesOf(code)) {
    const [text, indent] = [line.trim(), line.search(/\S/)];
    if (indent < 0) continue;
    if (open && indent > open.indent) {
      if (statementsOf(text).length > 0 && !/^(?:test|it$|describe$)/i.test(open.name)) return open.name;
      continue;
    }
    // A signature may close its parameters on a line of its own.
    if (open && text.startsWith(")")) continue;
    const name = FUNCTION.exec(text)?.slice(1).find(Boolean);
    open = name === undefined ? undefined : { name, indent };
  }
  return undefined;
}

const SCRIPT_TEXT =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`(?:\\[\s\S]|[^`\\])*`?/g;
const PYTHON_TEXT = /#.*|("""|''')[\s\S]*?(?:\1|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;

/** The same lines without their strings and comments. */
export function bareCode(lines: string[], extension: string): string[] {
  const pattern = extension === "py" ? PYTHON_TEXT : SCRIPT_TEXT;
  return lines
    .join("\n")
    .replace(pattern, (text) => text.replace(/[^\n]/g, " "))
    .split("\n");
}
