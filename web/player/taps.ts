import type { Point } from "../board/scene.ts";
import { pointOn } from "./gestures.ts";
import type { Stage } from "./stage.ts";

/** In CSS pixels: a press that moves this far is no tap. */
const TAP_SLOP = 8;

/** Tells of a tap or a click on the board. It claims no press, so the page still scrolls. */
export function listenToTaps({ canvas, camera }: Stage, tap: (at: Point) => void): void {
  let pressedAt: Point | undefined;
  canvas.addEventListener("pointerdown", (event) => {
    pressedAt = pointOn(canvas, event);
  });
  canvas.addEventListener("click", (event) => {
    const at = pointOn(canvas, event);
    const moved = pressedAt ? Math.hypot(at.x - pressedAt.x, at.y - pressedAt.y) : Infinity;
    if (moved < TAP_SLOP * camera.frame.value.unit) tap(at);
  });
}
