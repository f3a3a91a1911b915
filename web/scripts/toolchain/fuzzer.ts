import { join } from "node:path";
import { installFromConda } from "./conda.ts";
import { firstThatWorks, PINNED } from "./install.ts";

async function fromConda(): Promise<string> {
  const version = PINNED.clangTools;
  return join(
    await installFromConda(`clang-${version}`, [`clangxx=${version}`, `compiler-rt=${version}`]),
    "clang++",
  );
}

/** A system's own clang often comes without libFuzzer, so it is only used when it is named. */
export function getFuzzingCompiler(): Promise<string> {
  return firstThatWorks(
    [() => process.env.TANDEM_FUZZ_CXX, fromConda],
    "Could not install clang. Set TANDEM_FUZZ_CXX to a clang++ that has libFuzzer.",
  );
}
