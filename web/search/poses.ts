// The robot's poses as the core numbers them: two to a cell, lying then upright.

import { type Board, indexOf } from "../api/board.ts";
import type { TraceView } from "../api/lab-bindings.ts";
import type { Position } from "../api/types.ts";

/** The moves that the search tries from each pose. With taking it off the queue, a pose is one step more. */
export const MOVES_A_POSE = 12;

export function poseOf(board: Board, [a, b]: Position): number {
  return 2 * Math.min(indexOf(board, a), indexOf(board, b)) + (a[0] === b[0] ? 0 : 1);
}

export function positionOf(board: Board, pose: number): Position {
  const [row, column] = [Math.floor((pose >> 1) / board.columns), (pose >> 1) % board.columns];
  return [
    [row, column],
    [row + (pose & 1), column + 1 - (pose & 1)],
  ];
}

/** Of the pose in hand. */
export function distanceIn(board: Board, view: TraceView): number {
  return view.distances?.[poseOf(board, view.from)] ?? 0;
}

/** The step at which every pose nearer than `distance` has had its moves tried, so its layer is whole. */
export function stepOfLayer(distances: Int32Array, distance: number): number {
  return (
    (MOVES_A_POSE + 1) *
    distances.reduce((count, each) => count + Number(each >= 0 && each < distance), 0)
  );
}
