// Puts the playground together.

import { computed, effect } from "@preact/signals-core";
import { Editor } from "../editor/editor.ts";
import { KeyboardEditing } from "../editor/keyboard.ts";
import { editByPointer } from "../editor/pointer.ts";
import { editSwitch, toolbar } from "../editor/toolbar.ts";
import { mediaSignal } from "../player/display.ts";
import { h, slot } from "../player/dom.ts";
import { undoByKey } from "../player/keys.ts";
import { Steps } from "../player/steps.ts";
import type { App } from "./context.ts";
import { agreement, details, limits } from "./details.ts";
import { segmented } from "./fields.ts";
import { header } from "./header.ts";

/** Where a drag on the board could be meant as a scroll, the page opens for watching. */
const OPENS_FOR_WATCHING = "(any-pointer: coarse), (max-width: 639px)";

function modeSwitch({ player, text }: App): HTMLElement {
  return segmented(
    {
      label: () => text.value.mode,
      values: [undefined, "play", "search"] as const,
      nameOf: (mode) => text.value.modes[mode ?? "watch"],
      current: () => player.options.view.value.mode,
      choose: (mode) => player.change({ mode }),
    },
    "modes wide",
  );
}

function steps({ player, display }: App): HTMLElement {
  const context = computed(
    () =>
      player.plan.value && {
        kind: player.board.value.kind,
        plan: player.plan.value,
        text: player.text.value,
        base: display.base.value,
      },
  );
  return new Steps(player.playback, context, player.text).element;
}

export function page(app: App): HTMLElement[] {
  const { core, display, notices, player, workspace } = app;
  const [mode, title] = [player.option("mode"), player.option("title")];
  const isLocked = computed(() => mode.value !== undefined);
  const editor = new Editor({
    core,
    display,
    draft: workspace.draft,
    isLocked,
    refuse: (reason) => notices.refuse(reason),
  });
  const keyboard = new KeyboardEditing(editor, player);
  editByPointer(editor, player);
  addEventListener("keydown", (event) => {
    if (!document.querySelector("dialog[open]"))
      undoByKey(event, mode.value ? player.mode.value?.history : editor.draft);
  });
  const canWatch = mediaSignal(OPENS_FOR_WATCHING);
  effect(() => {
    editor.isOn.value = !canWatch.value;
  });
  effect(() =>
    player.stage.grid.element.setAttribute("aria-describedby", mode.value ? "" : "board-keys"),
  );

  const main = h(
    "main",
    {
      "data-mode": () => mode.value,
      "data-can-watch": () => canWatch.value && !mode.value,
      "data-editing": () => editor.isOn.value && !mode.value,
    },
    h(
      "div",
      { class: "summary" },
      h("h2", { class: "title", hidden: () => !title.value }, () => title.value ?? ""),
      player.answer,
      editSwitch(editor),
    ),
    h(
      "div",
      { class: "table" },
      toolbar(editor),
      player.stage.element,
      h(
        "div",
        { class: "hints", hidden: () => isLocked.value },
        h("p", { class: "pointer-hint" }, () => editor.text.value.hint[workspace.kind.value]),
        h("p", { class: "keys-hint", id: "board-keys" }, () => editor.text.value.keys),
      ),
      player.controls,
    ),
    h("div", { class: "why" }, agreement(app), player.explanation, limits(app)),
    modeSwitch(app),
    h(
      "div",
      { class: "side" },
      steps(app),
      slot(() => player.mode.value?.panel),
    ),
    details(app),
    keyboard.announcer,
    notices.element,
  );
  return [header(app), main];
}
