import { Refusal, type Scaffold } from "../run";
import type { RecursiveRun } from "./run";

export function startScaffolds(): Scaffold[] {
  throw new Refusal("This protocol has no templates.");
}

export function phaseScaffolds(_run: RecursiveRun, _wanted?: string): Scaffold[] {
  return startScaffolds();
}
