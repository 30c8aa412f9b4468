import { Document } from "../../markdown/document";
import { readJson } from "../../protocol/json";
import { parentOf } from "../../snapshot/snapshot";
import { derived } from "../remembered";
import type { RecursiveRun } from "./run";
import { verdictOf } from "./verdict";

/** A routed call that went well, and whose answer was a failing verdict. */
export interface FailingAnswer {
  metadataPath: string;
  answerPath: string;
  bundlePath?: unknown;
  /** The words that give the verdict. */
  words: string;
}

/** Read from what `recursive route invoke` saved, whatever any record says of it. */
export const failingAnswers = derived((run: RecursiveRun): FailingAnswer[] => {
  const captures = run.files.filter((path) => parentOf(path) === `${run.folder}/evidence/router`);
  return captures.flatMap((answerPath) => {
    const metadataPath = answerPath.replace(/\.output\.md$/, ".json");
    if (metadataPath === answerPath) return [];
    const { value } = readJson<Record<string, unknown> | null>(run.snapshot.read(metadataPath));
    if (value?.success !== true) return [];
    const { entries } = new Document(answerPath, run.snapshot.read(answerPath).text ?? "").body;
    const verdict = verdictOf(run.protocol, entries);
    return verdict?.passes === false
      ? [{ metadataPath, answerPath, bundlePath: value.bundle_path, words: verdict.words }]
      : [];
  });
});
