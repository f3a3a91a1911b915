// The share dialog's third tab: the board as a literal, and the plan as text.

import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import { hasMovedPieces } from "../api/board.ts";
import type { App } from "../app/context.ts";
import { saveBoardButton } from "../app/copy-link.ts";
import { chosenIn, dropdown, readout } from "../app/fields.ts";
import { copyButton } from "../app/transfer.ts";
import {
  NOTATIONS,
  type Notation,
  writeGrid,
  writePlanJson,
  writePlanText,
} from "../export/source.ts";
import { h } from "../player/dom.ts";
import type { ShareText } from "./text.ts";

/** A text area with more would be slow. The button copies it all. */
const LONGEST_SHOWN = 40_000;

export function sourceTab(
  app: App,
  text: ReadonlySignal<ShareText>,
  isShown: ReadonlySignal<boolean>,
): HTMLElement {
  const { core, player, display } = app;
  const notation = signal<Notation>("Python");
  const format = signal<"text" | "json">("text");
  const grid = computed(() =>
    isShown.value ? writeGrid(core.write(player.board.value), notation.value) : "",
  );
  const plan = computed(() => {
    const steps = isShown.value && player.plan.value;
    if (!steps) return "";
    return format.value === "json"
      ? writePlanJson(steps)
      : writePlanText(player.board.value.kind, steps, display.base.value);
  });

  const section = (
    name: () => string,
    contents: ReadonlySignal<string>,
    chooser: HTMLElement,
    ...more: HTMLElement[]
  ): HTMLElement => {
    const shown = (): string =>
      contents.value.length > LONGEST_SHOWN
        ? `${contents.value.slice(0, LONGEST_SHOWN)}…`
        : contents.value;
    const field = readout("textarea", name, shown, { rows: 9, wrap: "off" });
    return h(
      "div",
      { class: "stack", hidden: () => contents.value === "" },
      h("h3", {}, name),
      h(
        "div",
        { class: "snippet" },
        chooser,
        copyButton(app, name, () => contents.value, field),
      ),
      field,
      ...more,
    );
  };
  return h(
    "div",
    { class: "columns" },
    section(
      () => text.value.grid,
      grid,
      dropdown({
        label: () => text.value.notation,
        values: NOTATIONS,
        nameOf: (each) => (each === "rows" ? text.value.rows : each),
        ...chosenIn(notation),
      }),
      h(
        "p",
        { class: "complaint", hidden: () => !hasMovedPieces(player.board.value) },
        () => text.value.moved,
      ),
      saveBoardButton(app, "outlined"),
    ),
    section(
      () => text.value.plan,
      plan,
      dropdown({
        label: () => text.value.planFormat,
        values: ["text", "json"] as const,
        nameOf: (each) => text.value.planFormats[each],
        ...chosenIn(format),
      }),
    ),
  );
}
