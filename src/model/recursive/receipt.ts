import { pythonJson, sha256 } from "./hashes";

export interface PinnedFile {
  path: string;
  before: string | null;
  after: string | null;
  renamed_to?: string;
  rebased_from?: string;
}

export interface Reopening {
  artifact_hash: string;
  receipt_hash?: string | null;
  reopened_at: string;
  reason: string;
}

/** The types of `rules/schemas/receipt.schema.json`. */
export interface Receipt {
  artifact: string;
  artifact_hash: string;
  artifact_path: string;
  locked_at: string;
  prerequisite_hashes: Record<string, string>;
  previous_receipt_hash: string | null;
  receipt_hash: string;
  format_version?: 1;
  changed_files?: PinnedFile[];
  cited_paths?: string[];
  addenda?: string[];
  reopenings?: Reopening[];
}

/** A receipt that `recursive lock` wrote, which carries its own anchor. */
export type PinningReceipt = Required<Receipt>;

export function receiptHashOf(receipt: Omit<Receipt, "receipt_hash">): string {
  return sha256(pythonJson({ ...receipt, receipt_hash: undefined }));
}
