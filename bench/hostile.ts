import validRun from "../test/support/fixtures/recursive-mode";
import { heading, medians, ms, ours, row, times } from "./timing";

/** Text that is made to be slow to read, by the size that is asked for. */
const SHAPES: Record<string, (size: number) => string> = Object.fromEntries(
  Object.entries({
    Backticks: "` ",
    Brackets: "[a](",
    Spaces: " ",
    Dots: "a.",
    Stars: "*a ",
    Bars: "R1 | a: ",
    Labels: "- Status:\n",
    Paths: "- `evidence/a/b.log`\n",
    Fences: "```\n",
    Comments: "<!-- a\n",
    Quotes: "> a *b [c\n",
    Headings: "### a\n",
    Tables: "| a | b |\n|---|---|\n",
    Wrapping: "word\n",
    Indents: "\n    a\n",
  }).map(([name, piece]) => [name, (size: number) => `- a ${piece.repeat(size / piece.length)}x`]),
);

const SECTIONS = [
  ["03.5", "Issues Found"],
  ["03.5", "Requirement Completion Status"],
  ["03.5", "Audit Context"],
  ["record", "Claimed Findings"],
];

export function hostileInput(): void {
  heading("Hostile text, in four sections of a run", "Repeated", "20 KB each", "200 KB each", "Ratio");
  for (const [name, text] of Object.entries(SHAPES)) {
    const jobs = [20_000, 200_000].map((size) => {
      const run = validRun();
      for (const [file, title] of SECTIONS) run.section(file, title, text(size));
      return ours(run.build().root, "lint");
    });
    const [small, large] = medians(jobs, 1);
    row(name, ms(small), ms(large), times(large / small));
  }
}
