import { effect } from "@preact/signals-core";
import type { Board } from "../api/board.ts";
import { drawScene } from "../board/draw.ts";
import { frameFor } from "../board/framing.ts";
import { PALETTES } from "../board/palette.ts";
import { h } from "../player/dom.ts";
import type { App } from "./context.ts";
import { dialog } from "./dialog.ts";
import { type Example, JUDGE_EXAMPLES, puzzleOf, SURPRISES } from "./examples.ts";

/** In CSS pixels. It is drawn larger than it is shown, so that it has the look of the big board. */
const THUMBNAIL_SIDE = 280;

function thumbnail({ display }: App, board: Board): HTMLCanvasElement {
  const side = THUMBNAIL_SIDE;
  const canvas = h("canvas", { width: side, height: side, "aria-hidden": "true" });
  const frame = frameFor(board, { left: 0, top: 0, right: side, bottom: side }, 1);
  const context = canvas.getContext("2d");
  effect(() => {
    if (!context) return;
    context.clearRect(0, 0, side, side);
    drawScene({ context, frame, palette: PALETTES[display.theme.value] }, { board, time: 0 });
  });
  return canvas;
}

export function gallery(app: App): HTMLDialogElement {
  const { core, display, text, workspace } = app;
  const card = (example: Example): HTMLElement => {
    const board = core.read(puzzleOf(example));
    const words = (part: number) => (): string => example.words[display.language.value][part];
    const choice = h(
      "button",
      { type: "button", class: "example" },
      thumbnail(app, board),
      h("strong", {}, words(0)),
      h("span", {}, words(1)),
    );
    choice.addEventListener("click", () => {
      workspace.adopt(board);
      element.close();
    });
    return choice;
  };
  const element = dialog(
    app,
    "gallery",
    () => text.value.examples,
    h("h3", {}, () => text.value.judgeExamples),
    h("div", { class: "examples" }, ...JUDGE_EXAMPLES.map(card)),
    h("h3", {}, () => text.value.surprises),
    h("div", { class: "examples" }, ...SURPRISES.map(card)),
  );
  return element;
}
