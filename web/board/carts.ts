import { isSameCell, type Plan, positionAt } from "../api/board.ts";
import { type Brush, disc, goalRing, write } from "./brush.ts";
import { between, motionOf } from "./motion.ts";
import { centreOf, pieceSize, type Scene } from "./scene.ts";
import { drawTrail } from "./trail.ts";

/** Each cart keeps to its own corner of a cell, so both trails show where they share one. */
const CARTS = [
  { letter: "R", colour: "red", side: -1 },
  { letter: "B", colour: "blue", side: 1 },
] as const;

/** In CSS pixels. */
const SMALLEST_NUMBERED = 56;

/** Writes in each cell of a trail the turn at which the cart came to it. */
function numberTrail(brush: Brush, plan: Plan, cart: number, turns: number): void {
  const { frame, palette } = brush;
  const { colour, side } = CARTS[cart];
  const style = { size: Math.max(10 * frame.unit, 0.115 * frame.size), colour: palette[colour] };
  for (let turn = 1; turn <= turns; turn++) {
    const cell = positionAt(plan, turn)[cart];
    if (isSameCell(cell, positionAt(plan, turn - 1)[cart])) break;
    const at = centreOf(frame, cell[0] + 0.37 * side, cell[1] + 0.36 * side);
    write(brush, `${turn}`, at, style);
  }
}

export function drawCarts(brush: Brush, scene: Scene): void {
  const { frame, palette } = brush;
  const { board, plan } = scene;
  const size = pieceSize(frame);
  const motion = motionOf(scene);
  const carts = CARTS.map((cart, index) => ({
    ...cart,
    index,
    colour: palette[cart.colour],
    at: centreOf(frame, ...between(motion, index)),
    goal: centreOf(frame, ...board.goals[index]),
  }));

  for (const { index, colour, side, at } of carts) {
    if (!plan) break;
    drawTrail(brush, { plan, ends: [index, index], shift: 0.1 * side, colour }, motion.turn, at);
    if (frame.size >= SMALLEST_NUMBERED * frame.unit) numberTrail(brush, plan, index, motion.turn);
  }
  const letterSize = Math.max(0.3 * size, 9 * frame.unit);
  for (const { colour, letter, goal } of carts) {
    disc(brush, goal, 0.385 * size, palette.floor);
    goalRing(brush, goal, size, colour);
    write(brush, letter, goal, { size: letterSize, colour });
  }
  for (const { colour, letter, at } of carts) {
    disc(brush, at, Math.max(0.305 * size, 7 * frame.unit), colour);
    write(brush, letter, at, { size: letterSize, colour: palette.onPiece });
  }
}
