// Editing in place, for an embed that allows it.

import css from "inline:editor/toolbar.css";
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import { Draft } from "../editor/draft.ts";
import { Editor } from "../editor/editor.ts";
import { KeyboardEditing } from "../editor/keyboard.ts";
import { editByPointer } from "../editor/pointer.ts";
import { editSwitch, toolbar } from "../editor/toolbar.ts";
import { h } from "../player/dom.ts";
import { adoptStyles } from "../player/styles.ts";
import type { Card } from "./card.ts";

export interface Editing {
  element: HTMLElement;
  toggle: HTMLElement;
}

export function startEditing(card: Card, canEdit: ReadonlySignal<boolean>): Editing {
  const { player } = card;
  const { core, display, root } = player.options;
  adoptStyles(root, css);

  const complaint = signal<(() => string) | undefined>(undefined);
  const newDraft = (): Draft =>
    new Draft(core, [core.encode(player.options.board.peek())], () => {
      complaint.value = undefined;
    });
  // The card drops its draft when the author's puzzle changes.
  const draft = signal(newDraft());
  card.draft.value = draft.value;
  effect(() => {
    if (!card.draft.value) card.draft.value = draft.value = newDraft();
  });

  const editor: Editor = new Editor({
    core,
    display,
    draft,
    isLocked: computed(() => !canEdit.value || !editor.isOn.value),
    refuse: (reason) => {
      complaint.value = reason;
    },
  });
  editor.isOn.value = true;
  editByPointer(editor, player);
  const element = h(
    "div",
    { hidden: () => !editor.isOn.value },
    toolbar(editor),
    h(
      "p",
      { class: "aside", role: "alert", hidden: () => !complaint.value },
      () => complaint.value?.() ?? "",
    ),
    new KeyboardEditing(editor, player).announcer,
  );
  return { element, toggle: editSwitch(editor) };
}
