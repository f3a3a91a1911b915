// Moves that are not made, or not yet: offered, hinted, tried or refused.

import { type Board, contains, isSameCell } from "../api/board.ts";
import type { Cell, Kind, Position } from "../api/types.ts";
import { type Brush, disc, faded, strokePath } from "./brush.ts";
import { swingOf } from "./robot.ts";
import { centreOf, type Point, pieceSize, type Scene } from "./scene.ts";

/** An arrowhead with its tip at `at`. */
export function chevron(
  brush: Brush,
  at: Point,
  angle: number,
  size: number,
  colour: string,
): void {
  brush.context.beginPath();
  for (const side of [-1, 0, 1]) {
    const reach = Math.abs(side) * size;
    brush.context.lineTo(
      at.x - reach * Math.cos(angle + 0.75 * side),
      at.y - reach * Math.sin(angle + 0.75 * side),
    );
  }
  strokePath(brush, Math.max(1.5 * brush.frame.unit, 0.36 * size), colour);
}

function dashed(brush: Brush, colour: string): void {
  const size = pieceSize(brush.frame);
  brush.context.setLineDash([0.07 * size, 0.08 * size]);
  strokePath(brush, Math.max(1.5 * brush.frame.unit, 0.035 * size), colour);
  brush.context.setLineDash([]);
}

/** `side` keeps two arrows between the same cells apart. */
function arrow(brush: Brush, from: Point, to: Point, colour: string, side = 0): void {
  const size = pieceSize(brush.frame);
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const at = (part: number): Point => ({
    x: from.x + (to.x - from.x) * part + side * size,
    y: from.y + (to.y - from.y) * part + side * size,
  });
  brush.context.beginPath();
  for (const { x, y } of [at(0.36), at(0.64)]) brush.context.lineTo(x, y);
  strokePath(brush, 0.05 * size, colour);
  chevron(brush, at(0.64), angle, 0.14 * size, colour);
}

function cartGhosts(brush: Brush, from: Position, to: Position): void {
  const { frame, palette } = brush;
  for (const [cart, colour] of [palette.red, palette.blue].entries()) {
    if (isSameCell(from[cart], to[cart])) continue;
    const target = centreOf(frame, ...to[cart]);
    disc(brush, target, (0.31 + 0.04 * cart) * pieceSize(frame), faded(colour, 0.14));
    dashed(brush, colour);
    arrow(brush, centreOf(frame, ...from[cart]), target, colour, 0.18 * cart - 0.09);
  }
}

function robotGhost(brush: Brush, from: Position, to: Position, colour: string): void {
  const { context, frame } = brush;
  const [a, b] = to.map((cell) => centreOf(frame, ...cell));
  const heading = Math.atan2(b.y - a.y, b.x - a.x);
  const radius = 0.33 * pieceSize(frame);
  context.beginPath();
  context.arc(a.x, a.y, radius, heading + Math.PI / 2, heading - Math.PI / 2);
  context.arc(b.x, b.y, radius, heading - Math.PI / 2, heading + Math.PI / 2);
  context.closePath();
  context.fillStyle = faded(colour, 0.16);
  context.fill();
  dashed(brush, colour);

  const swing = swingOf({ from, to });
  if (!swing?.by) return;
  const pivot = centreOf(frame, ...from[swing.pivot]);
  const [first, last] = [0.25, 0.75].map((part) => swing.from + part * swing.by);
  context.beginPath();
  context.arc(pivot.x, pivot.y, 1.1 * frame.size, first, last, swing.by < 0);
  strokePath(brush, 0.05 * frame.size, colour);
  const tip = {
    x: pivot.x + 1.1 * frame.size * Math.cos(last),
    y: pivot.y + 1.1 * frame.size * Math.sin(last),
  };
  chevron(brush, tip, last + swing.by, 0.14 * frame.size, colour);
}

/** The pieces in outline where a move would take them. The carts keep their own colours. */
export function drawGhost(
  brush: Brush,
  kind: Kind,
  from: Position,
  to: Position,
  colour = brush.palette.robot,
): void {
  if (kind === "carts") cartGhosts(brush, from, to);
  else robotGhost(brush, from, to, colour);
}

/** What a scene needs to show a move that is refused because of `cell`. */
export function refusedMove(
  board: Board,
  from: Position,
  to: Position,
  cell: Cell,
): Pick<Scene, "over" | "obstacle"> {
  return {
    over: (brush) => drawGhost(brush, board.kind, from, to, brush.palette.obstacle),
    obstacle: contains(board, cell) ? cell : undefined,
  };
}
