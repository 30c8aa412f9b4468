import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { Ajv } from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";
import { globSync } from "glob";
import { parse } from "yaml";

const read = (path: string): string => readFileSync(path, "utf8");
const find = (pattern: string, cwd: string): string[] => globSync(pattern, { cwd, posix: true }).sort();
const write = (name: string, lines: string[]): void =>
  writeFileSync(`src/generated/${name}`, `// Written by scripts/generate.mts.\n${lines.join("\n")}\n`);
const camelCase = (name: string): string => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
// JSON.parse of a string is quicker to start than the same value as an object literal.
const literal = (value: unknown): string => `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;

mkdirSync("src/generated", { recursive: true });

const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  allowUnionTypes: true,
  code: { source: true, esm: true },
});
const schemas = find("*.schema.json", "rules/schemas");
for (const file of schemas) ajv.addSchema(JSON.parse(read(`rules/schemas/${file}`)), file);
const validatorNames = Object.fromEntries(schemas.map((file) => [camelCase(file.split(".")[0] ?? ""), file]));
write("validators.ts", [
  "// @ts-nocheck",
  standaloneCode(ajv, validatorNames),
  `export const validators = { ${Object.keys(validatorNames).join(", ")} };`,
]);

const protocols = find("*/protocol.yaml", "rules").map((file) => {
  const folder = file.replace("/protocol.yaml", "");
  // A protocol may be spread over several files, each with its own top-level keys.
  const parts = find("*.yaml", `rules/${folder}`).map((name) => parse(read(`rules/${folder}/${name}`)));
  const definition = Object.assign({}, ...parts);
  if (!ajv.validate("protocol.schema.json", definition)) {
    throw new Error(ajv.errorsText(ajv.errors, { dataVar: `rules/${folder}` }));
  }
  return `  ${JSON.stringify(definition.id)}: () => ${literal(definition)},`;
});
write("protocols.ts", [
  'import type { ProtocolDefinition } from "../protocol/definition";',
  "export const builtInProtocols: Record<string, () => ProtocolDefinition> = {",
  ...protocols,
  "};",
]);

const ruleFiles = find("*/*.ts", "src/checks").filter((file) =>
  read(`src/checks/${file}`).includes("export default defineRule("),
);
write("rules.ts", [
  'import type { Rule } from "../checks/rule";',
  ...ruleFiles.map((file, index) => `import rule${index} from "../checks/${file.slice(0, -3)}";`),
  `export const rules: Rule[] = [${ruleFiles.map((_, index) => `rule${index}`).join(", ")}];`,
]);

const modelFiles = find("*/model.ts", "src/model");
write("models.ts", [
  'import type { ProtocolModel } from "../model/run";',
  ...modelFiles.map((file, index) => `import model${index} from "../model/${file.slice(0, -3)}";`),
  `export const models: ProtocolModel[] = [${modelFiles.map((_, index) => `model${index}`).join(", ")}];`,
]);

function writeTexts(name: string, accessor: string, folder: string): void {
  const texts = find("*/**/*.md", folder).map((file) => [file.slice(0, -3), read(`${folder}/${file}`)]);
  write(`${name}.lazy.ts`, [
    `const texts = new Map<string, string>(${literal(texts)});`,
    `export function ${accessor}(name: string): string | undefined { return texts.get(name); }`,
  ]);
}
writeTexts("rule-pages", "rulePage", "docs/rules");
writeTexts("templates", "template", "templates");

write("router-commands.ts", [
  `export const routerCommands = ${JSON.stringify(parse(read("rules/router-commands.yaml")))};`,
]);

write("version.ts", [`export const version = ${JSON.stringify(JSON.parse(read("package.json")).version)};`]);
