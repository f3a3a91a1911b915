// Puts the playground together.

import { computed, effect } from "@preact/signals-core";
import type { Solver } from "../api/solver.ts";
import { Editor } from "../editor/editor.ts";
import { KeyboardEditing, letterOf } from "../editor/keyboard.ts";
import { editByPointer } from "../editor/pointer.ts";
import { editSwitch, toolbar } from "../editor/toolbar.ts";
import { mediaSignal } from "../player/display.ts";
import { h } from "../player/dom.ts";
import { createPlayer } from "../player/player.ts";
import type { App } from "./context.ts";
import { details } from "./details.ts";
import { header } from "./header.ts";

/** Where a drag on the board could be meant as a scroll, the page opens for watching. */
const OPENS_FOR_WATCHING = "(any-pointer: coarse), (max-width: 639px)";

function listenForUndo(editor: Editor): void {
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]"))
      return;
    const letter = letterOf(event);
    if (letter === "z" && !event.shiftKey) editor.draft.undo();
    else if (letter === "z" || letter === "y") editor.draft.redo();
    else return;
    event.preventDefault();
  });
}

export function page(app: App, solver: Solver): HTMLElement[] {
  const { core, display, notices, workspace } = app;
  const { draft } = workspace;
  const player = createPlayer({
    solver,
    display,
    board: computed(() => draft.value.board.value),
    isMidStroke: computed(() => draft.value.isMidStroke.value),
  });

  const editor = new Editor({ core, display, draft, refuse: (reason) => notices.refuse(reason) });
  const keyboard = new KeyboardEditing(editor, player);
  editByPointer(editor, player);
  listenForUndo(editor);
  const canWatch = mediaSignal(OPENS_FOR_WATCHING);
  effect(() => {
    editor.isOn.value = !canWatch.value;
  });
  player.stage.grid.element.setAttribute("aria-describedby", "board-keys");

  const main = h(
    "main",
    { "data-can-watch": () => canWatch.value, "data-editing": () => editor.isOn.value },
    h("div", { class: "summary" }, player.answer, editSwitch(editor)),
    h(
      "div",
      { class: "table" },
      toolbar(editor),
      player.stage.element,
      h(
        "div",
        { class: "hints" },
        h("p", { class: "pointer-hint" }, () => editor.text.value.hint[workspace.kind.value]),
        h("p", { class: "keys-hint", id: "board-keys" }, () => editor.text.value.keys),
      ),
      player.transport,
    ),
    player.explanation,
    details(app),
    player.steps,
    keyboard.announcer,
    notices.element,
  );
  return [header(app), main];
}
