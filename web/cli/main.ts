// The command tandem-puzzles, which is built into the folder that it serves.

import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { serveAndTell } from "./serve.ts";

const USAGE =
  "Usage: tandem-puzzles [--port NUMBER]\nServes the Tandem playground on this machine, and prints its address.";

try {
  const { values } = parseArgs({
    options: { port: { type: "string", short: "p" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) console.log(USAGE);
  else await serveAndTell(fileURLToPath(new URL(".", import.meta.url)), values.port);
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
  process.exitCode = 1;
}
