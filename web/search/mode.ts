// Search mode, put together.

import css from "inline:search/search.css";
import { computed, effect, untracked } from "@preact/signals-core";
import { contains } from "../api/board.ts";
import type { Cell } from "../api/types.ts";
import { loadPart } from "../parts/load.ts";
import { inLanguage } from "../player/display.ts";
import { h } from "../player/dom.ts";
import type { CreateMode } from "../player/mode.ts";
import { adoptStyles } from "../player/styles.ts";
import { listenToTaps } from "../player/taps.ts";
import { transport } from "../player/transport.ts";
import { Exploration, LONGEST_SIDE } from "./exploration.ts";
import { sayEvent, type Tour } from "./narration.ts";
import { choosePose, panel } from "./panel.ts";
import { sceneOf } from "./picture.ts";
import { reelsOf } from "./reels.ts";
import { SEARCH_TEXT } from "./text.ts";

/** Chooses the known pose whose middle is nearest to a place, given in cells. */
function chooseNear(tour: Tour, [row, column]: Cell): void {
  const board = tour.exploration.board.value;
  if (board?.kind !== "robot") return;
  const cell: Cell = [Math.round(row), Math.round(column)];
  const away = ([r, c]: Cell): number => Math.hypot(r - row, c - column);
  const sides: Cell[] = [
    [cell[0], cell[1] + 1],
    [cell[0] + 1, cell[1]],
    [cell[0], cell[1] - 1],
    [cell[0] - 1, cell[1]],
  ];
  const others = sides.filter((other) => contains(board, cell) && contains(board, other));
  others.sort((a, b) => away(a) - away(b)).some((other) => choosePose(tour, [cell, other]));
}

export const createMode: CreateMode = async (player, isActive) => {
  const { display, root } = player.options;
  const lab = await (await loadPart("lab")).sharedLab();
  adoptStyles(root, css);
  const exploration = new Exploration(lab.bindings, player, isActive);
  const tour = { player, exploration, text: inLanguage(display, SEARCH_TEXT) };
  const { board, view, playback } = exploration;

  const { camera, grid } = player.stage;
  listenToTaps(player.stage, ({ x, y }) => {
    const { left, top, size } = camera.frame.value;
    chooseNear(tour, [(y - top) / size - 0.5, (x - left) / size - 0.5]);
  });
  grid.listeners.push({ activate: (cell) => chooseNear(tour, cell) });

  const isCounted = computed(() => exploration.total.value !== undefined);
  const autoplay = player.option("autoplay");
  effect(() => {
    if (isCounted.value && autoplay.value && !display.reducedMotion.value)
      untracked(() => playback.play());
  });

  const words = (): string =>
    board.value && view.value
      ? sayEvent(tour, board.value, view.value)
      : tour.text.value.tooLarge(LONGEST_SIDE);
  const tone = (): string | undefined =>
    view.value?.verdict ? "warning" : view.value?.event === "found" ? "done" : undefined;
  return {
    scene: computed(() =>
      board.value && view.value
        ? sceneOf(board.value, view.value)
        : { board: player.board.value, time: 0 },
    ),
    controls: h(
      "div",
      { class: "mode-controls" },
      // At speed a coloured line would flash, and a screen reader would never finish one.
      h(
        "div",
        { class: "message", "data-tone": () => !playback.isPlaying.value && tone() },
        h("p", { "aria-live": () => (playback.isPlaying.value ? "off" : "polite") }, words),
      ),
      transport(playback, player.text),
    ),
    panel: panel(tour),
    reels: () => reelsOf(tour),
  };
};
