import { effect } from "@preact/signals-core";
import {
  BrickWall,
  Check,
  Dices,
  Eraser,
  Hand,
  Minus,
  Pencil,
  Plus,
  Redo2,
  RotateCw,
  Trash2,
  Undo2,
} from "lucide";
import type { Extent } from "../board/framing.ts";
import { button, h } from "../player/dom.ts";
import type { Editor } from "./editor.ts";
import { clearWalls, randomWalls } from "./walls.ts";

const TOOLS = [
  ["wall", BrickWall],
  ["erase", Eraser],
  ["pan", Hand],
] as const;

function toolPicker({ tool, text }: Editor): HTMLElement {
  const buttons = TOOLS.map(([name, icon]) =>
    button(
      { label: () => text.value.tools[name], icon, pressed: () => tool.value === name },
      () => {
        tool.value = name;
      },
    ),
  );
  return h("div", { class: "segmented tools" }, ...buttons);
}

function stepper(editor: Editor, side: "rows" | "columns"): HTMLElement {
  const words = (): { name: string; fewer: string; more: string } => editor.text.value[side];
  const current = (): number => editor.board[side];
  const longest = (): number => editor.core.longestSide(editor.board.kind);
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    min: 1,
    max: longest,
    "aria-label": () => words().name,
    title: () => words().name,
  });
  const show = (): void => {
    input.value = `${current()}`;
  };
  const set = (length: number): void => {
    const { rows, columns }: Extent = { ...editor.board, [side]: length };
    if (Number.isInteger(length)) editor.resize(rows, columns);
    show();
  };
  effect(show);
  input.addEventListener("change", () => set(Math.round(input.valueAsNumber)));
  input.addEventListener("focus", () => input.select());

  return h(
    "div",
    { class: "stepper" },
    button(
      { label: () => words().fewer, icon: Minus, iconOnly: true, disabled: () => current() === 1 },
      () => set(current() - 1),
    ),
    input,
    button(
      {
        label: () => words().more,
        icon: Plus,
        iconOnly: true,
        disabled: () => current() === longest(),
      },
      () => set(current() + 1),
    ),
  );
}

export function toolbar(editor: Editor): HTMLElement {
  const { text } = editor;
  const history = h(
    "div",
    { class: "history" },
    button(
      {
        label: () => text.value.undo,
        icon: Undo2,
        iconOnly: true,
        disabled: () => !editor.draft.canUndo.value,
      },
      () => editor.draft.undo(),
    ),
    button(
      {
        label: () => text.value.redo,
        icon: Redo2,
        iconOnly: true,
        disabled: () => !editor.draft.canRedo.value,
      },
      () => editor.draft.redo(),
    ),
  );
  const size = h(
    "div",
    { class: "size" },
    stepper(editor, "rows"),
    h("span", { "aria-hidden": "true" }, "×"),
    stepper(editor, "columns"),
  );
  const actions = h(
    "div",
    { class: "actions" },
    button(
      {
        label: () => text.value.turn,
        icon: RotateCw,
        attributes: { hidden: () => editor.board.kind !== "robot", title: () => text.value.turn },
      },
      () => editor.turnRobot(),
    ),
    button(
      {
        label: () => text.value.random,
        icon: Dices,
        attributes: { title: () => text.value.random },
      },
      () => editor.draft.commit(randomWalls(editor.core, editor.board)),
    ),
    button(
      {
        label: () => text.value.clear,
        icon: Trash2,
        attributes: { title: () => text.value.clear },
      },
      () => editor.draft.commit(clearWalls(editor.board)),
    ),
  );
  return h(
    "div",
    { class: "toolbar", role: "group", "aria-label": () => text.value.toolbar },
    toolPicker(editor),
    actions,
    size,
    history,
  );
}

/** The switch between watching and drawing, for screens where a touch could mean either. */
export function editSwitch({ isOn, text }: Editor): HTMLElement {
  return button(
    {
      label: () => (isOn.value ? text.value.done : text.value.edit),
      icon: () => (isOn.value ? Check : Pencil),
      attributes: { class: "edit-switch outlined" },
    },
    () => {
      isOn.value = !isOn.value;
    },
  );
}
