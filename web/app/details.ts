// The small print under the answer: the judge's limits, the labels, and files.

import { computed } from "@preact/signals-core";
import { CircleCheck, Download, FolderOpen, Info } from "lucide";
import { button, h, icon } from "../player/dom.ts";
import type { App } from "./context.ts";
import { filePicker, saveFile } from "./files.ts";

function limits({ core, text, workspace }: App): HTMLElement {
  const broken = computed(() => core.brokenJudgeLimit(workspace.draft.value.board.value));
  return h(
    "p",
    { class: "limits", "data-within": () => !broken.value },
    icon(() => (broken.value ? Info : CircleCheck)),
    () =>
      broken.value
        ? text.value.outsideLimits(workspace.kind.value, broken.value)
        : text.value.withinLimits,
  );
}

function baseSwitch({ display, preferences, text }: App): HTMLElement {
  const choices = [1, 0].map((base) =>
    button(
      {
        label: () => `${base}`,
        pressed: () => display.base.value === base,
        attributes: { "aria-label": () => text.value.countFromNumber(base) },
      },
      () => preferences.base.choose(base),
    ),
  );
  return h(
    "div",
    { class: "base" },
    () => text.value.countFrom,
    h("div", { class: "segmented" }, ...choices),
  );
}

export function details(app: App): HTMLElement {
  const { text } = app;
  const picker = filePicker(app);
  const files = h(
    "div",
    { class: "files" },
    button(
      {
        label: () => text.value.open,
        icon: FolderOpen,
        attributes: { title: () => text.value.openFile },
      },
      () => picker.click(),
    ),
    button(
      {
        label: () => text.value.save,
        icon: Download,
        attributes: { title: () => text.value.saveFile },
      },
      () => saveFile(app),
    ),
    picker,
  );
  return h("div", { class: "details" }, limits(app), baseSwitch(app), files);
}
