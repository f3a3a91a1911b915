import { effect } from "@preact/signals-core";
import { drawScene } from "../board/draw.ts";
import { frameFor } from "../board/framing.ts";
import { PALETTES } from "../board/palette.ts";
import type { Scene } from "../board/scene.ts";
import type { Display } from "./display.ts";
import { h } from "./dom.ts";

/** It is drawn larger than it is shown, so that it has the look of the big board. */
const SIDE = 320;
const MARGIN = 8;

/** A small square picture, kept up to date with the signals that `scene` reads. */
export function thumbnail(display: Display, scene: () => Scene): HTMLCanvasElement {
  const canvas = h("canvas", {
    class: "thumbnail",
    width: SIDE,
    height: SIDE,
    "aria-hidden": "true",
  });
  const context = canvas.getContext("2d");
  effect(() => {
    if (!context) return;
    const shown = scene();
    const frame = frameFor(
      shown.board,
      { left: MARGIN, top: MARGIN, right: SIDE - MARGIN, bottom: SIDE - MARGIN },
      1,
    );
    context.clearRect(0, 0, SIDE, SIDE);
    drawScene({ context, frame, palette: PALETTES[display.theme.value] }, shown);
  });
  return canvas;
}
