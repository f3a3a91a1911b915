import type { Board } from "../api/board.ts";
import { h } from "../player/dom.ts";
import { thumbnail } from "../player/thumbnail.ts";
import type { App } from "./context.ts";
import { dialog } from "./dialog.ts";
import { type Example, JUDGE_EXAMPLES, puzzleOf, SURPRISES } from "./examples.ts";

export function boardCard(
  { display }: App,
  board: Board,
  title: () => string,
  note: () => string,
  choose: () => void,
): HTMLElement {
  const card = h(
    "button",
    { type: "button", class: "example" },
    thumbnail(display, () => ({ board, time: 0 })),
    h("strong", {}, title),
    h("span", {}, note),
  );
  card.addEventListener("click", choose);
  return card;
}

export function gallery(app: App): HTMLDialogElement {
  const { core, display, text, workspace } = app;
  const card = (example: Example): HTMLElement => {
    const board = core.read(puzzleOf(example));
    const words = (part: number) => (): string => example.words[display.language.value][part];
    return boardCard(app, board, words(0), words(1), () => {
      workspace.adopt(board);
      element.close();
    });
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
