// The entry of the package. docs/api.md is its manual.

import { findCounterexample } from "./checker.ts";
import { generate } from "./generate.ts";
import { badOption, readKind, readOptions, readPath, readTimeLimit } from "./input.ts";
import { startLab } from "./lab.ts";
import { toResult } from "./result.ts";
import type { Tandem } from "./types.ts";

export { type ErrorCode, PuzzleError } from "./errors.ts";
export type * from "./types.ts";

/** Starts the solver. It is inlined, so nothing is fetched. */
export async function load(): Promise<Tandem> {
  const core = await startLab();
  return {
    solve(puzzle, options) {
      const deadline = performance.now() + readTimeLimit(options);
      return toResult(core.solvePuzzle(puzzle, deadline));
    },
    encode: (puzzle) => core.encode(core.read(puzzle)),
    decode: (codeOrLink) => core.write(core.decode(codeOrLink)),
    parse(text, options) {
      const { kind } = readOptions(options);
      return core
        .parse(text, kind === undefined ? undefined : readKind(kind))
        .map(({ board, expected }) => ({
          puzzle: core.write(board),
          ...(expected !== undefined && { expected }),
        }));
    },
    generate: (options) => core.write(generate(core.bindings, options)),
    findCounterexample(kind, solution, options) {
      const deadline = performance.now() + readTimeLimit(options);
      if (typeof solution !== "function") throw badOption("solution", solution, "a function");
      return findCounterexample(core, readKind(kind), solution, deadline);
    },
    findFoul: (puzzle, path) => core.findFoul(core.read(puzzle), readPath(path)) ?? null,
  };
}
