// An outcome as the public API gives it. On a long plan, making these arrays is most of the solve.

import { type Outcome, type Plan, positionAt, turnsOf } from "./board.ts";
import type { Position, Result } from "./types.ts";

/**
 * Once some arrays of a literal have lived long, V8 makes all later ones in its old generation.
 * That halves the time of a path with more turns than this, and triples that of a shorter one.
 */
const LONG_LIVED_TURNS = 50_000;

/** Its arrays always start young, having no literal. */
const arrayOf = <Items extends unknown[]>(...items: Items): Items => items;

function youngPositionAt(plan: Plan, turn: number): Position {
  const at = 4 * turn;
  return arrayOf(arrayOf(plan[at], plan[at + 1]), arrayOf(plan[at + 2], plan[at + 3]));
}

export function toPath(plan: Plan): Position[] {
  const turns = turnsOf(plan);
  const path = arrayOf<Position[]>();
  path.length = turns + 1;
  for (let turn = 0; turn <= turns; turn++)
    path[turn] = turns > LONG_LIVED_TURNS ? positionAt(plan, turn) : youngPositionAt(plan, turn);
  return path;
}

export function toResult(outcome: Outcome): Result {
  if (outcome.status === "unsolvable") return outcome;
  const { status, atLeast, plan } = outcome;
  if (status === "optimal") return { status, turns: atLeast, path: toPath(plan) };
  return plan ? { status, atLeast, path: toPath(plan) } : { status, atLeast };
}
