// The share dialog's second tab: a GIF, a PNG or a sheet, of the plan or of what a mode shows.

import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals-core";
import { Film, Grid2x2, Image } from "lucide";
import { turnsOf } from "../api/board.ts";
import { fileNameOf } from "../app/board-file.ts";
import type { App } from "../app/context.ts";
import { chosenIn, dropdown, labelled, textField } from "../app/fields.ts";
import { download } from "../app/transfer.ts";
import { exportGif } from "../export/gif.ts";
import type { Look } from "../export/picture.ts";
import { drawCurrent, exportPng, exportSheet, MOST_PANELS } from "../export/stills.ts";
import { bind, button, h, slot } from "../player/dom.ts";
import type { Reel } from "../player/mode.ts";
import { number } from "../player/text.ts";
import { LONGEST_TITLE } from "../player/view.ts";
import type { Choices } from "./choices.ts";
import type { ShareText } from "./text.ts";

const FORMATS = {
  gif: { make: exportGif, icon: Film, ending: ".gif" },
  png: { make: exportPng, icon: Image, ending: ".png" },
  sheet: { make: exportSheet, icon: Grid2x2, ending: "-sheet.png" },
};
type Format = keyof typeof FORMATS;

/** The plan, or just the board where there is none to show. */
function planReel({ player }: App, text: ShareText): Reel {
  const [scene, words] = [player.stage.scene.value, player.text.value];
  const plan = player.mode.value ? undefined : player.plan.value;
  const turns = plan ? turnsOf(plan) : 0;
  const caption = (time: number): string =>
    plan
      ? words.progress(number(Math.ceil(time)), number(turns))
      : scene.obstacle
        ? words.unsolvable
        : "";
  return {
    name: "",
    label: plan ? text.plan : text.board,
    turns,
    current: Math.min(turns, player.playback.turn.value),
    isSmooth: true,
    frameAt: (time) => ({
      scene: { board: scene.board, obstacle: scene.obstacle, plan, time },
      caption: caption(time),
    }),
  };
}

function preview(reel: ReadonlySignal<Reel | undefined>, look: ReadonlySignal<Look>): HTMLElement {
  return slot(() => {
    const [shown, style] = [reel.value, look.value];
    if (!shown) return undefined;
    const { canvas } = untracked(() => drawCurrent({ reel: shown, look: style }));
    bind(canvas, { class: "picture", "aria-hidden": "true" });
    return canvas;
  });
}

export function picturesTab(
  app: App,
  choices: Choices,
  text: ReadonlySignal<ShareText>,
  isShown: ReadonlySignal<boolean>,
): HTMLElement {
  const { player, display } = app;
  const reels = signal<Reel[]>([]);
  const reel = signal<Reel | undefined>(undefined);
  const look = computed(() => ({
    theme: choices.theme.value ?? display.theme.value,
    base: display.base.value,
    title: choices.view.value.title,
  }));
  const running = signal<AbortController | undefined>(undefined);
  const done = signal(0);
  const said = signal("");
  effect(() => {
    if (!isShown.value) return undefined;
    untracked(() => {
      const own = player.mode.value?.reels() ?? [];
      reels.value = own.length > 0 ? own : [planReel(app, text.value)];
      reel.value = reels.value[0];
      said.value = "";
    });
    return () => running.value?.abort();
  });

  const save = async (format: Format): Promise<void> => {
    const shown = reel.value;
    if (!shown) return;
    const job = new AbortController();
    [running.value, done.value, said.value] = [job, 0, ""];
    try {
      const progress = (part: number): void => {
        done.value = part;
      };
      const file = await FORMATS[format].make({
        reel: shown,
        look: look.value,
        signal: job.signal,
        progress,
      });
      const name =
        fileNameOf(player.board.value) + (shown.name && `-${shown.name}`) + FORMATS[format].ending;
      download(name, file);
      said.value = text.value.saved(name, number(Math.ceil(file.size / 1000)));
    } catch (error) {
      if (!job.signal.aborted) said.value = `${text.value.failed} ${error}`;
    }
    running.value = undefined;
  };
  const buttons = (Object.keys(FORMATS) as Format[]).map((format) =>
    button(
      {
        label: () => text.value.formats[format],
        icon: FORMATS[format].icon,
        disabled: () => running.value !== undefined,
        attributes: { class: format === "gif" ? "primary" : "outlined" },
      },
      () => void save(format),
    ),
  );
  const subject = (): HTMLElement | undefined => {
    const values = reels.value;
    return values.length > 1
      ? dropdown<Reel | undefined>({
          label: () => text.value.subject,
          values,
          nameOf: (each) => each?.label ?? "",
          ...chosenIn(reel),
        })
      : undefined;
  };
  return h(
    "div",
    { class: "columns" },
    preview(reel, look),
    h(
      "div",
      { class: "stack" },
      slot(subject),
      labelled(() => text.value.title, textField(choices.title, { maxlength: LONGEST_TITLE })),
      dropdown<Look["theme"]>({
        label: () => text.value.theme,
        values: ["light", "dark"] as const,
        nameOf: (each) => text.value.themes[each],
        choose: chosenIn(choices.theme).choose,
        current: () => look.value.theme,
      }),
      ...buttons,
      h(
        "div",
        { class: "snippet", hidden: () => !running.value },
        h("progress", { value: () => done.value, "aria-label": () => text.value.exporting }),
        button({ label: () => text.value.cancel, attributes: { class: "outlined" } }, () =>
          running.value?.abort(),
        ),
      ),
      h(
        "p",
        { class: "note", hidden: () => (reel.value?.turns ?? 0) < MOST_PANELS },
        () => text.value.thinning,
      ),
      h("p", { class: "note", "aria-live": "polite" }, () => said.value),
    ),
  );
}
