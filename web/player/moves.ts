// Moves as text, for links: a letter a move, and after it a count if it is repeated. docs/links.md
// has the letters. This only spells moves; whether they are legal is the core's to say.

import { type Board, type Plan, turnsOf } from "../api/board.ts";
import type { Kind, Position } from "../api/types.ts";

/** What a move adds to the four numbers of a position. */
type Change = number[];

const STILL = [0, 0];
const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
const DIAGONALS = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
];

const CHANGES: Record<Kind, Change[]> = {
  carts: [...STEPS, STILL].flatMap((red) => [...STEPS, STILL].map((blue) => [...red, ...blue])),
  robot: [
    ...STEPS.map((step) => [...step, ...step]),
    ...DIAGONALS.map((step) => [...step, ...STILL]),
    ...DIAGONALS.map((step) => [...STILL, ...step]),
  ],
};

const LETTER_A = 97;

/** Every position that one letter leads to. */
export function spellableFrom(kind: Kind, [a, b]: Position): Position[] {
  return CHANGES[kind].map((by) => [
    [a[0] + by[0], a[1] + by[1]],
    [b[0] + by[2], b[1] + by[3]],
  ]);
}

export function writeMoves(kind: Kind, plan: Plan): string {
  let letters = "";
  for (let at = 0; at < 4 * turnsOf(plan); at += 4) {
    const isIt = (change: Change): boolean =>
      change.every((by, part) => plan[at + part] + by === plan[at + 4 + part]);
    letters += String.fromCharCode(LETTER_A + CHANGES[kind].findIndex(isIt));
  }
  return letters.replace(/(.)\1{2,}/g, (run) => `${run[0]}${run.length}`);
}

/** From the board's start. Nothing if the text is no list of moves, or longer than any plan. */
export function readMoves(board: Board, text: string): Plan | undefined {
  if (!/^[a-z]/.test(text)) return undefined;
  const runs = [...text.matchAll(/([a-z])(\d*)/g)].map(([, letter, count]) => ({
    change: CHANGES[board.kind][letter.charCodeAt(0) - LETTER_A],
    count: Number(count || 1),
  }));
  const turns = runs.reduce((sum, { count }) => sum + count, 0);
  if (runs.some(({ change }) => !change) || turns > 2 * board.walls.length + 1000) return undefined;

  const plan = new Int32Array(4 * (turns + 1));
  plan.set(board.start.flat());
  let at = 4;
  for (const { change, count } of runs) {
    for (const end = at + 4 * count; at < end; at++) plan[at] = plan[at - 4] + change[at % 4];
  }
  return plan;
}
