// `npm run fuzz` runs for a minute; `npm run fuzz -- 600` for ten. What it finds lands among the tests.

import { mkdirSync } from "node:fs";
import { buildFuzzer } from "../core.ts";
import { main, run } from "../shell.ts";

const KEPT = "tests/data/fuzz";
const CORPUS = "build/fuzz-corpus";

main(async ([seconds = "60"]) => {
  const fuzzer = await buildFuzzer();
  mkdirSync(CORPUS, { recursive: true });
  await run(fuzzer, [
    `-max_total_time=${seconds}`,
    "-max_len=600",
    "-timeout=10",
    `-artifact_prefix=${KEPT}/`,
    CORPUS,
    KEPT,
  ]);
});
