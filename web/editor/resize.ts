import { type Board, contains, isSameCell, isWall } from "../api/board.ts";
import type { Cell, Position } from "../api/types.ts";
import { withWalls } from "./walls.ts";

/** More than any distance, so a piece only takes a wall's place where there is no other. */
const WALL_COST = 10_000;

function cropped(board: Board, rows: number, columns: number): Board {
  const walls = new Uint8Array(rows * columns);
  for (let row = 0; row < Math.min(rows, board.rows); row++) {
    const from = row * board.columns;
    walls.set(board.walls.subarray(from, from + Math.min(columns, board.columns)), row * columns);
  }
  return { ...board, rows, columns, walls };
}

/** The cell for which the distance from `from` and `costOf` add up to the least. */
function nearest(board: Board, from: Cell, costOf: (cell: Cell) => number): Cell {
  let [best, least] = [from, Infinity];
  for (let row = board.rows - 1; row >= 0; row--) {
    for (let column = board.columns - 1; column >= 0; column--) {
      const distance = Math.abs(row - from[0]) + Math.abs(column - from[1]);
      const cost = distance < least ? distance + costOf([row, column]) : Infinity;
      if (cost < least) [best, least] = [[row, column], cost];
    }
  }
  return best;
}

function wallCost(board: Board, cell: Cell): number {
  if (!contains(board, cell)) return Infinity;
  return isWall(board, cell) ? WALL_COST : 0;
}

function keepCarts(board: Board): Board {
  const cells = [...board.start, ...board.goals];
  for (const [piece, cell] of cells.entries()) {
    if (contains(board, cell)) continue;
    const isTaken = (place: Cell): boolean => cells.some((other) => isSameCell(other, place));
    cells[piece] = nearest(board, cell, (place) =>
      isTaken(place) ? Infinity : wallCost(board, place),
    );
  }
  return { ...board, start: [cells[0], cells[1]], goals: [cells[2], cells[3]] };
}

function keepRobot(board: Board): Position {
  if (board.start.every((cell) => contains(board, cell))) return board.start;
  const partnerOf = ([row, column]: Cell): Cell => {
    const [beside, below]: Position = [
      [row, column + 1],
      [row + 1, column],
    ];
    return wallCost(board, beside) <= wallCost(board, below) ? beside : below;
  };
  const first = nearest(
    board,
    board.start[0],
    (cell) => wallCost(board, cell) + wallCost(board, partnerOf(cell)),
  );
  return [first, partnerOf(first)];
}

/**
 * Keeps the drawing at the top left, and brings in the pieces that would fall off. A robot's goal in
 * the corner stays in the corner. The result is invalid only if the pieces cannot fit at all.
 */
export function resize(before: Board, rows: number, columns: number): Board {
  let board = cropped(before, rows, columns);
  if (board.kind === "carts") {
    board = keepCarts(board);
  } else {
    const [goal] = before.goals;
    const next: Cell = isSameCell(goal, [before.rows - 1, before.columns - 1])
      ? [rows - 1, columns - 1]
      : nearest(board, goal, (cell) => wallCost(board, cell));
    board = { ...board, start: keepRobot(board), goals: [next, next] };
  }
  return withWalls(board, board.walls);
}
