import { cpus, totalmem } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import setup from "../test/support/global-setup";
import { againstReference } from "./against-reference";
import { hostileInput } from "./hostile";
import { otherProtocols } from "./protocols";
import { atScale } from "./scale";

const USAGE = `Usage: npm run bench -- [<checkout of try-works/recursive-mode>] [--corpus <repository or bundle>] [--scale]

With a checkout, compares both tools on the corpus (default: ../shared/corpus/real-runs.bundle).
With --scale, times every command on generated repositories, which takes several minutes.`;

async function main(): Promise<void> {
  const options = { corpus: { type: "string" }, scale: { type: "boolean" } } as const;
  const {
    values,
    positionals: [checkout],
  } = parseArgs({ options, allowPositionals: true });
  if (!checkout && !values.scale) throw new Error(USAGE);
  const cleanUp = setup();
  try {
    console.log(
      `${cpus().length} x ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.versions.node}`,
    );
    if (checkout)
      await againstReference(
        resolve(checkout),
        resolve(values.corpus ?? "../shared/corpus/real-runs.bundle"),
      );
    if (values.scale) {
      await atScale();
      otherProtocols();
      hostileInput();
    }
  } finally {
    cleanUp();
  }
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 2;
});
