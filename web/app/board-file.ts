// A board as a file: the API's Puzzle as JSON, a row to a line.

import type { Board } from "../api/board.ts";
import type { Core } from "../api/core.ts";
import { PuzzleError } from "../api/errors.ts";

export function writeBoardFile(core: Core, board: Board): string {
  const { grid, ...rest } = core.write(board);
  const fields = Object.entries(rest).map(
    ([name, value]) => `  "${name}": ${JSON.stringify(value)},`,
  );
  const rows = grid.map((row) => `    ${JSON.stringify(row)}`).join(",\n");
  return ["{", ...fields, '  "grid": [', rows, "  ]", "}", ""].join("\n");
}

/** Windows editors may save as UTF-16, and then say so in the first two bytes. */
function textOf(bytes: Uint8Array): string {
  const marks: Record<string, string | undefined> = {
    "255,254": "utf-16le",
    "254,255": "utf-16be",
  };
  return new TextDecoder(marks[bytes.subarray(0, 2).join()] ?? "utf-8").decode(bytes).trim();
}

/** Also takes a file that holds a link. Nothing if it is neither; throws if it is a bad one. */
export function readBoardFile(core: Core, bytes: Uint8Array): Board | undefined {
  const text = textOf(bytes);
  try {
    return core.read(JSON.parse(text));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  if (!/^[\w-]{13,}$|:\/\/\S*#/.test(text)) return undefined;
  try {
    return core.decode(text);
  } catch (error) {
    if (error instanceof PuzzleError && error.code === "no-code") return undefined;
    throw error;
  }
}
