// The flat forms of a puzzle and a result. They are cheap to copy to the core and to the worker,
// so the page uses them throughout; only the public API has nested arrays.

import type { Cell, Kind, Position, Unsolvable } from "./types.ts";

/** A puzzle as cpp/puzzle/puzzle.hpp has it. It is never changed in place. */
export interface Board {
  readonly kind: Kind;
  readonly rows: number;
  readonly columns: number;
  /** Row by row: 1 for a wall, 0 for an open cell. */
  readonly walls: Uint8Array;
  readonly start: Position;
  /** Each cart's own. Either end of the robot may take its goal, so both agree. */
  readonly goals: Position;
  readonly statesStart?: boolean;
  readonly statesGoal?: boolean;
}

/** Four numbers to a position: a row and a column, twice. */
export type Plan = Int32Array;

export type Outcome =
  | { status: "optimal"; atLeast: number; plan: Plan }
  | { status: "undecided"; atLeast: number; plan?: Plan }
  | Unsolvable;

export function isSameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function contains(board: Board, [row, column]: Cell): boolean {
  return row >= 0 && row < board.rows && column >= 0 && column < board.columns;
}

export function indexOf(board: Board, [row, column]: Cell): number {
  return row * board.columns + column;
}

export function isWall(board: Board, cell: Cell): boolean {
  return board.walls[indexOf(board, cell)] === 1;
}

export function openCellsOf({ walls }: Board): number {
  return walls.reduce((count, wall) => count + 1 - wall, 0);
}

/** Whether the judge's digits leave something out: a robot's start or goal that has been moved. */
export function hasMovedPieces({ kind, rows, columns, start, goals }: Board): boolean {
  const isAtStart = start.every(([row, column]) => row === 0 && column < 2);
  return kind === "robot" && !(isAtStart && isSameCell(goals[0], [rows - 1, columns - 1]));
}

export function planOf(outcome: Outcome | undefined): Plan | undefined {
  return outcome?.status === "unsolvable" ? undefined : outcome?.plan;
}

/** The number that the judge would want, once that is proved. */
export function judgeAnswerOf(outcome: Outcome | undefined): number | undefined {
  if (outcome?.status === "unsolvable") return 0;
  return outcome?.status === "optimal" ? outcome.atLeast : undefined;
}

export function turnsOf(plan: Plan): number {
  return plan.length / 4 - 1;
}

export function positionAt(plan: Plan, turn: number): Position {
  const at = 4 * turn;
  return [
    [plan[at], plan[at + 1]],
    [plan[at + 2], plan[at + 3]],
  ];
}

export function toPlan(path: Position[]): Plan {
  return Int32Array.from(path.flat(2));
}
