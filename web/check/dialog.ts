// The checker's dialog, put together.

import css from "inline:check/check.css";
import { computed, effect, type ReadonlySignal, untracked } from "@preact/signals-core";
import { Download } from "lucide";
import type { Lab } from "../api/lab.ts";
import type { App } from "../app/context.ts";
import { dialog } from "../app/dialog.ts";
import { chosenIn, readout, segmented } from "../app/fields.ts";
import { copyButton } from "../app/transfer.ts";
import { inLanguage } from "../player/display.ts";
import { button, h, slot } from "../player/dom.ts";
import { adoptStyles } from "../player/styles.ts";
import { number } from "../player/text.ts";
import type { Desk } from "./cards.ts";
import { CodeEditor } from "./code-editor.ts";
import { findings, headlineOf } from "./findings.ts";
import { LANGUAGE_NAMES, LANGUAGES, outlineOf } from "./languages.ts";
import { isRunnable } from "./sandbox/runner.ts";
import { CHECK_TEXT, type CheckText } from "./text.ts";
import { Workbench } from "./workbench.ts";

type Words = ReadonlySignal<CheckText>;

const runsHere = ({ language }: Workbench): boolean => isRunnable(language.value);

function actions(app: App, bench: Workbench, text: Words): HTMLElement {
  const isEmpty = (): boolean => bench.code.value.trim() === "";
  const isBusy = (): boolean => isEmpty() || bench.isRunning.value;
  return h(
    "div",
    { class: "buttons" },
    button(
      {
        label: () => text.value.download,
        icon: Download,
        disabled: isBusy,
        attributes: {
          class: () => (runsHere(bench) ? "outlined" : "primary"),
          hidden: () => bench.language.value === "javascript",
        },
      },
      () => bench.download(),
    ),
    button(
      {
        label: () => text.value.runOne,
        disabled: isBusy,
        attributes: {
          class: "outlined",
          hidden: () => !runsHere(bench) || app.workspace.kind.value !== bench.kind.value,
        },
      },
      () => bench.checkDrawn(),
    ),
    button(
      {
        label: () => (bench.isRunning.value ? text.value.stop : text.value.run),
        disabled: () => isEmpty() && !bench.isRunning.value,
        attributes: { class: "primary", hidden: () => !runsHere(bench) },
      },
      () => (bench.isRunning.value ? bench.stop() : bench.checkAll()),
    ),
  );
}

function results(app: App, bench: Workbench, text: Words, desk: Omit<Desk, "text">): HTMLElement {
  const { report, driver } = bench;
  // The cards are built again only when there is something new in them, so that they can be used meanwhile.
  const news = computed(() => {
    const now = report.value;
    return (
      now &&
      [
        bench.isRunning.value,
        now.failures.map(({ reply }) => reply.seconds),
        now.slow.length,
        now.unchecked.length,
        now.skipped,
      ].join()
    );
  });
  const cards = (): Node[] => {
    const [words, now] = [text.value, news.value && report.peek()];
    return now
      ? untracked(() => [...h("div", {}, ...findings({ ...desk, text: words }, now)).children])
      : [];
  };
  const command = readout(
    "textarea",
    () => text.value.command,
    () => driver.value?.command ?? "",
    { rows: 3 },
  );
  const intro = (): string =>
    runsHere(bench) ? text.value.intro : text.value.compiled(LANGUAGE_NAMES[bench.language.value]);
  const element = h(
    "div",
    { class: "results" },
    h("h3", { "aria-live": "polite", hidden: () => !report.value }, () =>
      report.value ? headlineOf(report.value, text.value) : "",
    ),
    h(
      "div",
      { hidden: () => !bench.isRunning.value },
      h("progress", {
        value: () => report.value?.progress,
        "aria-label": () => text.value.phases.trying,
      }),
      h("p", { class: "note" }, () =>
        report.value?.passed ? text.value.soFar(number(report.value.passed)) : "",
      ),
    ),
    h("p", { hidden: () => report.value !== undefined || driver.value !== undefined }, intro),
    h("p", { "aria-live": "polite" }, () =>
      driver.value ? text.value.downloaded(driver.value.name) : "",
    ),
    h(
      "div",
      { class: "command", hidden: () => !driver.value },
      command,
      copyButton(
        app,
        () => text.value.command,
        () => driver.value?.command ?? "",
        command,
      ),
    ),
    slot(cards),
    h("p", { class: "note", hidden: () => report.value !== undefined }, () => text.value.privacy),
  );
  // In one column the results begin below the screen.
  effect(() => {
    if (news.value || driver.value)
      requestAnimationFrame(() => element.scrollIntoView({ block: "nearest" }));
  });
  return element;
}

function build(app: App, lab: Lab): (code?: string) => void {
  adoptStyles(document, css);
  const text = inLanguage(app.display, CHECK_TEXT);
  const bench = new Workbench(app, lab);
  const editor = new CodeEditor({
    code: bench.code,
    language: () => bench.language.value,
    label: () => text.value.code,
    outline: () => outlineOf(bench.language.value, bench.kind.value),
    run: () => bench.checkAll(),
  });
  const desk: Omit<Desk, "text"> = {
    app,
    open(board, view) {
      element.close();
      app.workspace.adopt(board, { mode: undefined, ...view });
    },
    showLine: (line) => editor.showLine(line),
  };
  const element = dialog(
    app,
    "checker",
    () => app.text.value.check,
    h(
      "div",
      { class: "writing" },
      h(
        "div",
        { class: "pickers" },
        segmented(
          {
            label: () => app.text.value.puzzles,
            values: ["carts", "robot"] as const,
            nameOf: (kind) => app.text.value.kinds[kind],
            current: () => bench.kind.value,
            choose: (kind) => bench.switchTo(kind),
          },
          "wide",
        ),
        segmented(
          {
            label: () => text.value.language,
            values: LANGUAGES,
            nameOf: (each) => LANGUAGE_NAMES[each],
            ...chosenIn(bench.language),
          },
          "wide",
        ),
      ),
      editor.element,
      actions(app, bench, text),
    ),
    results(app, bench, text, desk),
  );
  element.addEventListener("close", () => bench.stop());
  return (code) => {
    bench.switchTo(app.workspace.kind.value);
    if (code !== undefined) bench.take(code);
    if (!element.open) element.showModal();
    if (code !== undefined) bench.checkAll();
  };
}

let open: ((code?: string) => void) | undefined;

export function openChecker(app: App, lab: Lab, code?: string): void {
  open ??= build(app, lab);
  open(code);
}
