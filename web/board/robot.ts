import { isSameCell } from "../api/board.ts";
import { type Brush, disc, faded, goalRing, strokePath } from "./brush.ts";
import { between, type Motion, motionOf } from "./motion.ts";
import { centreOf, type Point, pieceSize, type Scene } from "./scene.ts";
import { drawTrail } from "./trail.ts";

/** A quarter turn, in the canvas's angles. */
export interface Swing {
  /** Which end stays. */
  pivot: number;
  from: number;
  /** Positive is clockwise. */
  by: number;
}

export function swingOf({ from, to }: Pick<Motion, "from" | "to">): Swing | undefined {
  const stays = [0, 1].filter((end) => isSameCell(from[end], to[end]));
  if (stays.length !== 1) return undefined;
  const [pivot] = stays;
  const [[y, x], [toY, toX]] = [from, to].map((position) =>
    position[1 - pivot].map((value, axis) => value - position[pivot][axis]),
  );
  return { pivot, from: Math.atan2(y, x), by: ((x * toY - y * toX) * Math.PI) / 2 };
}

function drawSweep(brush: Brush, pivot: Point, swing: Swing, progress: number): void {
  const { context, frame, palette } = brush;
  context.beginPath();
  context.moveTo(pivot.x, pivot.y);
  context.arc(pivot.x, pivot.y, 1.3 * frame.size, swing.from, swing.from + swing.by, swing.by < 0);
  context.fillStyle = faded(palette.robot, 0.22 * Math.sqrt(Math.sin(Math.PI * progress)));
  context.fill();
}

function drawGoal(brush: Brush, at: Point, size: number): void {
  const { context, palette } = brush;
  disc(brush, at, 0.385 * size, palette.floor);
  goalRing(brush, at, size, palette.robot);
  const flag = [
    [-0.08, 0.17],
    [-0.08, -0.17],
    [0.14, -0.07],
    [-0.08, 0.03],
  ];
  context.beginPath();
  for (const [x, y] of flag) context.lineTo(at.x + x * size, at.y + y * size);
  context.fillStyle = palette.robot;
  context.fill();
  strokePath(brush, 0.04 * size, palette.robot);
}

export function drawRobot(brush: Brush, scene: Scene): void {
  const { context, frame, palette } = brush;
  const size = pieceSize(frame);
  const motion = motionOf(scene);
  const ends = [0, 1].map((end) => centreOf(frame, ...between(motion, end)));

  const swing = motion.progress > 0 ? swingOf(motion) : undefined;
  if (swing) {
    const pivot = ends[swing.pivot];
    const angle = swing.from + swing.by * motion.progress;
    ends[1 - swing.pivot] = {
      x: pivot.x + frame.size * Math.cos(angle),
      y: pivot.y + frame.size * Math.sin(angle),
    };
    drawSweep(brush, pivot, swing, motion.progress);
  }
  if (scene.plan) {
    const middle = { x: (ends[0].x + ends[1].x) / 2, y: (ends[0].y + ends[1].y) / 2 };
    drawTrail(
      brush,
      { plan: scene.plan, ends: [0, 1], shift: 0, colour: palette.robot },
      motion.turn,
      middle,
    );
  }
  drawGoal(brush, centreOf(frame, ...scene.board.goals[0]), size);

  context.beginPath();
  for (const { x, y } of ends) context.lineTo(x, y);
  strokePath(brush, 0.6 * size, palette.robot);
  for (const [end, at] of ends.entries()) {
    disc(brush, at, 0.15 * frame.size, palette.onPiece);
    if (end === swing?.pivot) disc(brush, at, 0.07 * frame.size, palette.robot);
  }
}
