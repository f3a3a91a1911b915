import { positionAt, turnsOf } from "../api/board.ts";
import type { Position } from "../api/types.ts";
import type { Scene } from "./scene.ts";

/** The turn that is under way at some time. */
export interface Motion {
  /** How many turns are done. */
  turn: number;
  from: Position;
  to: Position;
  /** From 0 to 1, eased. */
  progress: number;
}

export function motionOf({ board, plan, time }: Scene): Motion {
  if (!plan) return { turn: 0, from: board.start, to: board.start, progress: 0 };
  const turn = Math.min(Math.floor(time), turnsOf(plan));
  const next = Math.min(turn + 1, turnsOf(plan));
  const part = next > turn ? time - turn : 0;
  const progress = part * part * (3 - 2 * part);
  return { turn, from: positionAt(plan, turn), to: positionAt(plan, next), progress };
}

/** Where one of the two cells would be if it went in a straight line. */
export function between({ from, to, progress }: Motion, end: number): [number, number] {
  const part = (axis: number): number =>
    from[end][axis] + (to[end][axis] - from[end][axis]) * progress;
  return [part(0), part(1)];
}
