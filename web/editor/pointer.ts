// Editing by mouse, pen and touch.

import { effect } from "@preact/signals-core";
import { contains, isSameCell } from "../api/board.ts";
import type { Cell } from "../api/types.ts";
import { motionOf } from "../board/motion.ts";
import { cellsInView, cellUnder, centreOf, type Frame, type Point } from "../board/scene.ts";
import { type Drag, pointOn } from "../player/gestures.ts";
import type { Player } from "../player/player.ts";
import type { Editor } from "./editor.ts";
import { type Handle, handleCells, isRobot, movePiece } from "./pieces.ts";
import { lineBetween, paint } from "./walls.ts";

/** In CSS pixels: how near a press must be to a piece whose cell is too small to aim at. */
const REACH = { touch: 16, other: 7 };

function isInView(frame: Frame, [row, column]: Cell): boolean {
  const { left, top, right, bottom } = cellsInView(frame);
  return row >= top && row < bottom && column >= left && column < right;
}

/** The piece under a point: where it is set, or where the playback has taken it. */
function handleNear(
  editor: Editor,
  { stage }: Player,
  at: Point,
  event: PointerEvent,
): Handle | undefined {
  const frame = stage.camera.frame.value;
  const { from, to, progress } = motionOf(stage.scene.value);
  const cells = [...handleCells(editor.board), ...(progress < 0.5 ? from : to)];
  const distances = cells.map((cell) => {
    const { x, y } = centreOf(frame, ...cell);
    return Math.max(Math.abs(x - at.x), Math.abs(y - at.y));
  });
  const nearest = Math.min(...distances);
  const reach = REACH[event.pointerType === "touch" ? "touch" : "other"] * frame.unit;
  return nearest <= Math.max(frame.size / 2, reach) ? distances.indexOf(nearest) % 4 : undefined;
}

function paintStroke(editor: Editor, { stage }: Player, first: Cell): Drag {
  const { draft } = editor;
  const wall = editor.paintsFrom(first);
  let last = first;
  const extend = (to: Cell): void => {
    const cells = lineBetween(last, to).filter((cell) => isInView(stage.camera.frame.value, cell));
    draft.preview(paint(draft.board.value, cells, wall));
    last = to;
  };
  extend(first);
  return {
    // An undo or a new link ends the stroke while the pointer is still down.
    move: (to) => draft.isMidStroke.value && extend(cellUnder(stage.camera.frame.value, to)),
    end: () => draft.commit(),
    cancel: () => draft.revert(),
  };
}

function carryPiece(editor: Editor, { stage }: Player, handle: Handle, first: Cell): Drag {
  const { draft, board } = editor;
  let last = first;
  let hasMoved = false;
  draft.preview(board);
  return {
    move(to) {
      const cell = cellUnder(stage.camera.frame.value, to);
      if (isSameCell(cell, last) || !draft.isMidStroke.value) return;
      [last, hasMoved] = [cell, true];
      // Where it does not fit, it waits at the last place where it did.
      const moved = movePiece(editor.core, board, handle, cell);
      if (moved && isInView(stage.camera.frame.value, cell)) draft.preview(moved);
    },
    end() {
      if (!hasMoved && draft.isMidStroke.value && isRobot(board, handle)) editor.turnRobot(handle);
      draft.commit();
    },
    cancel: () => draft.revert(),
  };
}

export function editByPointer(editor: Editor, player: Player): void {
  const { stage, playback } = player;
  effect(() => {
    stage.takesTouches.value = editor.isOn.value && !editor.isLocked;
  });

  /** What a press here would take hold of: a piece, a cell to paint from, or nothing. */
  const targetOf = (
    at: Point,
    event: PointerEvent,
  ): { cell: Cell; handle?: Handle } | undefined => {
    if (
      editor.isLocked ||
      editor.tool.value === "pan" ||
      (!editor.isOn.value && event.pointerType !== "mouse")
    )
      return undefined;
    const frame = stage.camera.frame.value;
    const cell = cellUnder(frame, at);
    const handle = handleNear(editor, player, at, event);
    const isOnBoard = contains(editor.board, cell) && isInView(frame, cell);
    return isOnBoard || handle !== undefined ? { cell, handle } : undefined;
  };

  stage.pressHandlers.push((at, event) => {
    const target = targetOf(at, event);
    if (!target) return undefined;
    // A piece held by the keyboard is put down first.
    editor.draft.commit();
    editor.isOn.value = true;
    playback.seek(0);
    stage.grid.moveTo(target.cell);
    return target.handle === undefined
      ? paintStroke(editor, player, target.cell)
      : carryPiece(editor, player, target.handle, target.cell);
  });

  stage.canvas.addEventListener("pointermove", (event) => {
    if (event.buttons !== 0) return;
    const target = targetOf(pointOn(stage.canvas, event), event);
    const idle = editor.tool.value === "pan" && !editor.isLocked ? "move" : "";
    const active = target?.handle === undefined ? "crosshair" : "grab";
    stage.canvas.style.cursor = target ? active : idle;
  });
}
