import type { Board } from "./board.ts";
import { PuzzleError } from "./errors.ts";
import { badOption, readKind, readOptions } from "./input.ts";
import type { LabBindings } from "./lab-bindings.ts";
import type { Difficulty } from "./types.ts";

/** In the order of Difficulty in cpp/boards/generate.hpp. */
export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard"];

function readSide(name: string, side: unknown): number {
  if (typeof side === "number" && Number.isInteger(side) && side >= 1) return Math.min(side, 1e9);
  throw badOption(name, side, "an integer from 1 up");
}

/** Takes anything as the request, and throws if it is no GenerateOptions or cannot be met. */
export function generate(bindings: LabBindings, request: unknown): Board {
  const options = readOptions(request);
  const kind = readKind(options.kind);
  const [rows, columns] = [readSide("rows", options.rows), readSide("columns", options.columns)];
  const difficulty = DIFFICULTIES.indexOf(options.difficulty as Difficulty);
  if (difficulty < 0)
    throw badOption("difficulty", options.difficulty, '"easy", "medium" or "hard"');
  const { seed } = options;
  if (typeof seed !== "number" || !Number.isFinite(seed))
    throw badOption("seed", seed, "a finite number");

  const made = bindings.generate(kind, rows, columns, difficulty, seed);
  if ("code" in made) throw new PuzzleError(made);
  return made;
}
