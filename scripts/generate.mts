import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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

rmSync("src/generated", { recursive: true, force: true });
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
  return [definition.id, definition];
});
const ruleFiles = find("*/*.ts", "src/checks").filter((file) =>
  read(`src/checks/${file}`).includes("export default defineRule("),
);
const modelFiles = find("*/model.ts", "src/model");

function writePack(name: string, isIncluded: (source: string) => boolean): void {
  const modules = {
    rules: ruleFiles.filter((file) => isIncluded(read(`src/checks/${file}`))).map((file) => `checks/${file}`),
    models: modelFiles.map((file) => `model/${file}`).filter((file) => isIncluded(`/${file}`)),
  };
  const nameOf = (file: string): string => file.replace(/\W/g, "_");
  write(`${name}.ts`, [
    'import type { Pack } from "../engine/registry";',
    ...Object.values(modules)
      .flat()
      .map((file) => `import ${nameOf(file)} from "../${file.slice(0, -3)}";`),
    `const pack: Pack = { ${Object.entries(modules)
      .map(([key, files]) => `${key}: [${files.map(nameOf).join(", ")}]`)
      .join(", ")} };`,
    `export const ${camelCase(name)} = (): Pack => pack;`,
  ]);
}
// The core is all that recursive-mode needs; scripts/build.mts says why it stands apart.
const needsOtherModel = (source: string): boolean => /\/model\/(?!recursive\/)[\w-]+\//.test(source);
writePack("core-pack", (source) => !needsOtherModel(source));
writePack("workflow-pack", needsOtherModel);
write("rule-ids.ts", [
  `export const ruleIds: string[] = ${JSON.stringify(ruleFiles.map((file) => file.slice(0, -3)))};`,
]);

const { "recursive-mode": mainProtocol, ...otherProtocols } = Object.fromEntries(protocols);
const definitionType = 'import type { ProtocolDefinition } from "../protocol/definition";';
write("main-protocol.ts", [
  definitionType,
  `export const mainProtocol = (): ProtocolDefinition => ${literal(mainProtocol)};`,
  `export const otherProtocolIds: string[] = ${JSON.stringify(Object.keys(otherProtocols))};`,
]);
write("protocols.lazy.ts", [
  definitionType,
  "const definitions: Record<string, () => ProtocolDefinition> = {",
  ...Object.entries(otherProtocols).map(([id, definition]) => `  "${id}": () => ${literal(definition)},`),
  "};",
  "export function otherProtocol(id: string): ProtocolDefinition | undefined { return definitions[id]?.(); }",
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
