import { UsageError } from "../snapshot/errors";

const TEXTS = [
  "subagentId",
  "phase",
  "purpose",
  "executionMode",
  "artifactPath",
  "reviewBundle",
  "diffBasis",
  "verdict",
  "failed",
  "fromAttempt",
  "outputName",
  "routerUsed",
  "routedRole",
  "routedCli",
  "routedModel",
  "routingConfigPath",
  "routingDiscoveryPath",
  "routingResolutionBasis",
  "routingFallbackReason",
  "cliProbeSummary",
  "promptBundlePath",
  "invocationExitCode",
] as const;
const LISTS = [
  "upstreamArtifact",
  "addendum",
  "codeRef",
  "memoryRef",
  "auditQuestion",
  "actionTaken",
  "createdFile",
  "modifiedFile",
  "reviewedFile",
  "untouchedFile",
  "artifactRead",
  "artifactUpdated",
  "evidenceUsed",
  "finding",
  "verificationPath",
  "verificationItem",
  "outputCapturePath",
] as const;
const SWITCHES = ["readAll", "reviewedAll"] as const;

/** The flags of `recursive action`, which are also the keys of its JSON document. */
export type ActionRequest = Partial<
  Record<(typeof TEXTS)[number], string> &
    Record<(typeof LISTS)[number], string[]> &
    Record<(typeof SWITCHES)[number], boolean>
>;

/** `actions_taken`, `actionTaken` and `action-taken` are one key. */
const singular = (key: string): string =>
  key
    .toLowerCase()
    .replace(/[^a-z]|s/g, "")
    .replace("addenda", "addendum");

export function parseActionRequest(json: string): ActionRequest & { runId?: string } {
  let value: unknown;
  try {
    value = JSON.parse(json.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw new UsageError(`Standard input is not valid JSON: ${(error as Error).message}`);
  }
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw new UsageError("Standard input has to be one JSON object.");
  const known: string[] = [...TEXTS, ...LISTS, ...SWITCHES, "runId"];
  const entries = Object.entries(value)
    .filter(([, item]) => item !== null)
    .map(([written, item]) => {
      const key = known.find((one) => singular(one) === singular(written));
      if (!key) throw new UsageError(`Unknown key "${written}"; the keys are ${known.join(", ")}.`);
      const isList = LISTS.some((one) => one === key);
      const isSwitch = SWITCHES.some((one) => one === key);
      const items = isList ? [item].flat() : [item];
      const allowed = isSwitch ? ["boolean"] : ["string", "number"];
      if (!items.every((one) => allowed.includes(typeof one))) {
        throw new UsageError(
          `"${written}" has to be ${isSwitch ? "true or false" : isList ? "a list of strings" : "a string"}.`,
        );
      }
      return [key, isSwitch ? item : isList ? items.map(String) : String(item)];
    });
  return Object.fromEntries(entries);
}
