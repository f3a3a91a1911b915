// A moment of a textbook search, as a scene.

import { type Board, toPlan, turnsOf } from "../api/board.ts";
import type { TraceEvent, TraceView } from "../api/lab-bindings.ts";
import type { Position } from "../api/types.ts";
import { type Brush, disc, faded, strokePath, write } from "../board/brush.ts";
import { drawGhost, refusedMove } from "../board/marks.ts";
import { centreOf, type Scene } from "../board/scene.ts";
import { distanceIn, poseOf, positionOf } from "./poses.ts";

/** In CSS pixels. */
const SMALLEST_NUMBERED = 40;

/** Each pose is a bar between its two cells. The newest layer is solid, and older ones fade. */
function drawWave(
  brush: Brush,
  board: Board,
  distances: Int32Array,
  layer: number,
  inHand: Position,
): void {
  const { context, frame, palette } = brush;
  const { size } = frame;
  const covered = poseOf(board, inHand);
  const isNumbered = size >= SMALLEST_NUMBERED * frame.unit;
  const [long, short] = isNumbered ? [0.27, 0.27] : [0.6, 0.3];
  const colours = [palette.robot, palette.upright];
  const shades = colours.map((colour) => [
    faded(colour, isNumbered ? 0.16 : 0.3),
    faded(colour, 0.5),
    colour,
  ]);

  for (const [pose, distance] of distances.entries()) {
    if (distance < 0 || pose === covered) continue;
    const upright = pose & 1;
    const [[row, column]] = positionOf(board, pose);
    const at = centreOf(frame, row + upright / 2, column + (1 - upright) / 2);
    const age = Math.sign(distance - layer) + 1;
    const [width, height] = (upright ? [short, long] : [long, short]).map((part) => part * size);
    if (!isNumbered) {
      context.fillStyle = shades[upright][age];
      context.fillRect(at.x - width / 2, at.y - height / 2, width, height);
      continue;
    }
    context.beginPath();
    for (const side of [-0.5, 0.5])
      context.lineTo(at.x + side * width * (1 - upright), at.y + side * height * upright);
    strokePath(brush, short * size, palette.paper);
    strokePath(brush, short * size, shades[upright][age]);
    const colour = [colours[upright], palette.cursor, palette.onPiece][age];
    write(brush, `${distance}`, at, { size: Math.max(9 * frame.unit, 0.18 * size), colour });
  }
}

/** The wave alone, with `distance` as its newest layer. */
export function layerScene(board: Board, distances: Int32Array, distance: number): Scene {
  const known = distances.map((each) => (each > distance ? -1 : each));
  return {
    board,
    time: 0,
    under: (brush) => drawWave(brush, board, known, distance - 1, board.start),
  };
}

function moveMarks(board: Board, { event, from, to, verdict }: TraceEvent): Partial<Scene> {
  if (verdict) return refusedMove(board, from, to, verdict.cell);
  if (event !== "queue" && event !== "seen") return {};
  return {
    over: (brush) =>
      drawGhost(brush, board.kind, from, to, brush.palette[event === "seen" ? "label" : "robot"]),
  };
}

export function sceneOf(board: Board, view: TraceView): Scene {
  const marks = moveMarks(board, view);
  const { line, distances } = view;
  if (!distances) {
    const plan = line?.length ? line : undefined;
    return { board, plan, time: plan ? turnsOf(plan) : 0, ...marks };
  }
  const over = (brush: Brush): void => {
    const { frame, palette } = brush;
    marks.over?.(brush);
    if (frame.size < SMALLEST_NUMBERED * frame.unit) return;
    const [[a, b], [c, d]] = view.from;
    const middle = centreOf(frame, (a + c) / 2, (b + d) / 2);
    disc(brush, middle, 0.17 * frame.size, palette.robot);
    write(brush, `${distanceIn(board, view)}`, middle, {
      size: 0.24 * frame.size,
      colour: palette.onPiece,
    });
  };
  return {
    board,
    plan: toPlan([view.from]),
    time: 0,
    obstacle: marks.obstacle,
    over,
    under: (brush) => drawWave(brush, board, distances, distanceIn(board, view), view.from),
  };
}
