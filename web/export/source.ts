// A board as source code, and a plan as text.

import { type Plan, positionAt, turnsOf } from "../api/board.ts";
import { toPath } from "../api/result.ts";
import type { Kind, Puzzle } from "../api/types.ts";
import { pair } from "../player/step-row.ts";

interface Syntax {
  /** NAME stands for the judge's name of the grid. */
  before: string;
  row: [open: string, close: string];
  after: string;
}

const SYNTAXES = {
  "C++": { before: "vector<vector<int>> NAME = {", row: ["{", "}"], after: "};" },
  Java: { before: "int[][] NAME = {", row: ["{", "}"], after: "};" },
  Python: { before: "NAME = [", row: ["[", "]"], after: "]" },
  JavaScript: { before: "const NAME = [", row: ["[", "]"], after: "];" },
  Kotlin: { before: "val NAME = arrayOf(", row: ["intArrayOf(", ")"], after: ")" },
  Swift: { before: "let NAME: [[Int]] = [", row: ["[", "]"], after: "]" },
} satisfies Record<string, Syntax>;

export type Notation = keyof typeof SYNTAXES | "rows";
export const NOTATIONS = [...Object.keys(SYNTAXES), "rows"] as Notation[];

export const GRID_NAMES: Record<Kind, string> = { carts: "maze", robot: "board" };

export function writeGrid({ kind, grid }: Puzzle, notation: Notation): string {
  if (notation === "rows") return grid.map((row) => row.join(" ")).join("\n");
  const { before, row, after } = SYNTAXES[notation];
  const rows = grid.map((cells) => `    ${row[0]}${cells.join(", ")}${row[1]}`);
  return [before.replace("NAME", GRID_NAMES[kind]), rows.join(",\n"), after].join("\n");
}

/** A line a turn, with cells counted from `base`. */
export function writePlanText(kind: Kind, plan: Plan, base: number): string {
  const names = kind === "carts" ? ["R ", "B "] : ["", ""];
  const line = (turn: number): string =>
    `${turn}: ${positionAt(plan, turn)
      .map((cell, at) => names[at] + pair(cell, base))
      .join(" ")}`;
  return Array.from({ length: turnsOf(plan) + 1 }, (_, turn) => line(turn)).join("\n");
}

/** The API's path, so cells count from 0. */
export function writePlanJson(plan: Plan): string {
  return `[\n${toPath(plan)
    .map((position) => `  ${JSON.stringify(position)}`)
    .join(",\n")}\n]`;
}
