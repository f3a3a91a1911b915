// The entry of the package. docs/api.md is its manual.

import deflated from "inline:lab.wasm";
import { inflateSync } from "fflate";
import { toResult } from "./board.ts";
import { Core } from "./core.ts";
import { readPath, readTimeLimit } from "./input.ts";
import { instantiateLab } from "./lab-bindings.ts";
import type { Tandem } from "./types.ts";

export { type ErrorCode, PuzzleError } from "./errors.ts";
export type * from "./types.ts";

/** Starts the solver. It is inlined, so nothing is fetched. */
export async function load(): Promise<Tandem> {
  const core = new Core(await instantiateLab(inflateSync(deflated)));
  return {
    solve(puzzle, options) {
      const deadline = performance.now() + readTimeLimit(options);
      return toResult(core.solvePuzzle(puzzle, deadline));
    },
    encode: (puzzle) => core.encode(core.read(puzzle)),
    decode: (codeOrLink) => core.write(core.decode(codeOrLink)),
    findFoul: (puzzle, path) => core.findFoul(core.read(puzzle), readPath(path)) ?? null,
  };
}
