// Edits to the pieces. Each proposes boards, and the core says which is the first valid one.

import { type Board, isSameCell } from "../api/board.ts";
import type { Core } from "../api/core.ts";
import type { Cell, Position } from "../api/types.ts";

/** What a piece is held by: 0 and 1 are the cells of the start, 2 and 3 those of the goals. */
export type Handle = number;

export function handleCells(board: Board): Cell[] {
  return [...board.start, ...board.goals];
}

/** The robot comes before a goal that it covers. */
export function handleAt(board: Board, cell: Cell): Handle | undefined {
  const handle = handleCells(board).findIndex((place) => isSameCell(place, cell));
  return handle < 0 ? undefined : handle;
}

export function isRobot(board: Board, handle: Handle): boolean {
  return board.kind === "robot" && handle < 2;
}

function replaced(position: Position, index: number, cell: Cell): Position {
  return index === 0 ? [cell, position[1]] : [position[0], cell];
}

/** The robot with one end on a cell, after some quarter turns clockwise about that end. */
function robotAt(board: Board, end: number, cell: Cell, quarters: number): Board {
  let [down, right] = board.start[1 - end].map((value, axis) => value - board.start[end][axis]);
  for (let turned = 0; turned < quarters; turned++) [down, right] = [right, -down];
  const other: Cell = [cell[0] + down, cell[1] + right];
  // In reading order, so that a robot put back on the judge's cells is the judge's start again.
  const start: Position = down + right > 0 ? [cell, other] : [other, cell];
  return { ...board, start };
}

function firstValid(core: Core, boards: Board[]): Board | undefined {
  return boards.find((board) => !core.findProblem(board));
}

/** Nothing if the piece does not fit there. The robot turns if that is what it takes. */
export function movePiece(core: Core, board: Board, handle: Handle, cell: Cell): Board | undefined {
  if (isRobot(board, handle)) {
    return firstValid(
      core,
      [0, 1, 3, 2].map((quarters) => robotAt(board, handle, cell, quarters)),
    );
  }
  if (handle < 2)
    return firstValid(core, [{ ...board, start: replaced(board.start, handle, cell) }]);
  const goals: Position =
    board.kind === "robot" ? [cell, cell] : replaced(board.goals, handle - 2, cell);
  return firstValid(core, [{ ...board, goals }]);
}

/** A quarter turn about the given end if there is room, else about the other. */
export function turnRobot(core: Core, board: Board, end = 0): Board | undefined {
  const isLying = board.start[0][0] === board.start[1][0];
  const ways = isLying ? [1, 3] : [3, 1];
  const turned = [end, 1 - end].flatMap((pivot) =>
    ways.map((quarters) => robotAt(board, pivot, board.start[pivot], quarters)),
  );
  return firstValid(core, turned);
}
