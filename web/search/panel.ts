// Beside the board in search mode: the counts, the pseudocode, and what each search keeps.

import { computed } from "@preact/signals-core";
import { positionAt } from "../api/board.ts";
import type { TraceView } from "../api/lab-bindings.ts";
import type { Kind, Position } from "../api/types.ts";
import { button, checkbox, h, slot } from "../player/dom.ts";
import { pair } from "../player/step-row.ts";
import { number } from "../player/text.ts";
import { levelOf, nameMove, type Tour } from "./narration.ts";
import { MOVES_A_POSE, stepOfLayer } from "./poses.ts";
import { PSEUDOCODE, type SearchText } from "./text.ts";

const QUEUE_SHOWN = 4;

/** Goes to where a pose has had all its moves tried. Says whether it has been queued. */
export function choosePose({ exploration }: Tour, position: Position): boolean {
  const step = exploration.stepOf(position);
  if (step !== undefined) exploration.playback.seek(step + MOVES_A_POSE);
  return step !== undefined;
}

type Count = [
  name: "depth" | "best" | "states" | "distance" | "seen" | "waiting",
  value: (view: TraceView) => number | undefined,
];

function counts({ exploration, text }: Tour, ...list: Count[]): HTMLElement {
  const items = list.map(([name, valueIn]) => {
    const value = (): string => {
      const count = exploration.view.value && valueIn(exploration.view.value);
      return count === undefined ? "–" : number(count);
    };
    return h(
      "div",
      {},
      h("dt", {}, () => text.value[name]),
      h("dd", {}, value),
    );
  });
  return h("dl", { class: "counts" }, ...items);
}

function pseudocode({ exploration, text }: Tour, kind: Kind): HTMLElement {
  const lines = PSEUDOCODE[kind].map(([line, ...events]) => {
    const isLit = (): boolean => events.some((event) => event === exploration.view.value?.event);
    const isOff = (): boolean => events.includes("cut") && !exploration.cuts.value;
    return h("li", { "aria-current": () => isLit() && "step", "data-off": isOff }, line);
  });
  return h(
    "ol",
    { class: "pseudocode", lang: "en", "aria-label": () => text.value.pseudocode },
    ...lines,
  );
}

function cartsPanel(tour: Tour): HTMLElement[] {
  const { exploration, player, text } = tour;
  const totals = exploration.totals.map((total, at) => {
    const states = (words: SearchText): string => {
      const count = number(total.value?.states ?? 0);
      return total.value?.isDone ? count : words.over(count);
    };
    const isChosen = (): boolean => exploration.cuts.value === (at === 0);
    return h(
      "div",
      { "data-chosen": isChosen },
      h("dt", {}, () => text.value.totals[at]),
      h("dd", {}, () => states(text.value)),
    );
  });
  const savesNothing = (): boolean => {
    const [cut, whole] = exploration.totals.map((total) => total.value);
    return whole?.isDone === true && cut?.isDone === true && cut.states === whole.states;
  };
  return [
    counts(
      tour,
      ["depth", (view) => levelOf(player.board.value, view)],
      ["best", (view) => view.best],
      ["states", (view) => view.states],
    ),
    pseudocode(tour, "carts"),
    h(
      "div",
      {},
      checkbox(() => text.value.cuts, exploration.cuts),
      h("dl", { class: "totals" }, ...totals),
    ),
    h("p", { class: "small-print", hidden: () => !savesNothing() }, () => text.value.savesNothing),
    h(
      "p",
      { class: "small-print", hidden: () => exploration.total.value?.isDone !== false },
      () => text.value.endless,
    ),
  ];
}

function queue(tour: Tour): HTMLElement {
  const { exploration, player, text } = tour;
  const chips = Array.from({ length: QUEUE_SHOWN }, (_, at) => {
    const pose = computed(() => {
      const waiting = exploration.view.value?.queue;
      return waiting && 4 * at < waiting.length ? positionAt(waiting, at) : undefined;
    });
    const isLying = (): boolean => pose.value?.[0][0] === pose.value?.[1][0];
    const label = (): string => {
      const [a, b] = pose.value ?? [];
      return a && b
        ? pair([Math.min(a[0], b[0]), Math.min(a[1], b[1])], player.options.display.base.value)
        : "";
    };
    const title = (): string => (isLying() ? text.value.lying : text.value.upright);
    return button(
      {
        label,
        attributes: {
          class: () => (isLying() ? "lying" : "upright"),
          title,
          hidden: () => !pose.value,
        },
      },
      () => {
        if (pose.value) choosePose(tour, pose.value);
      },
    );
  });
  const more = (): string => ((exploration.view.value?.waiting ?? 0) > QUEUE_SHOWN ? "…" : "");
  return h(
    "div",
    { class: "queue" },
    h("b", {}, () => text.value.queue),
    ...chips,
    more,
  );
}

function twelveMoves(tour: Tour): HTMLElement {
  const { exploration, text } = tour;
  const rows = Array.from({ length: MOVES_A_POSE }, (_, at) => {
    const tried = computed(() => exploration.view.value?.tried?.[at]);
    const name = (): string =>
      exploration.view.value ? nameMove(tour, exploration.view.value, at) : "";
    const outcome = (): string =>
      tried.value ? text.value.outcomes[tried.value.verdict?.rule ?? tried.value.event] : "";
    return h(
      "li",
      { "data-event": () => tried.value?.event },
      h("span", {}, name),
      h("b", {}, outcome),
    );
  });
  return h("ol", { class: "twelve", "aria-label": () => text.value.moves }, ...rows);
}

function robotPanel(tour: Tour): HTMLElement[] {
  const { exploration, player, text } = tour;
  const nextLayer = (): void => {
    const [view, distances] = [exploration.view.value, exploration.total.value?.distances];
    if (!view || !distances) return;
    const level = levelOf(player.board.value, view);
    const ends = [1, 2].map((more) => stepOfLayer(distances, level + more));
    exploration.playback.seek(ends.find((step) => step > view.step) ?? Infinity);
  };
  return [
    counts(
      tour,
      ["distance", (view) => levelOf(player.board.value, view)],
      ["seen", (view) => view.states],
      ["waiting", (view) => view.waiting],
    ),
    h(
      "div",
      { class: "legend" },
      h("span", { class: "lying" }, () => text.value.lying),
      h("span", { class: "upright" }, () => text.value.upright),
      button(
        {
          label: () => text.value.nextLayer,
          disabled: () => exploration.view.value?.isDone === true,
          attributes: { class: "outlined" },
        },
        nextLayer,
      ),
    ),
    queue(tour),
    h("div", { class: "abreast" }, pseudocode(tour, "robot"), twelveMoves(tour)),
    h("p", { class: "small-print" }, () => text.value.choose),
  ];
}

export function panel(tour: Tour): HTMLElement {
  const panels = { carts: cartsPanel(tour), robot: robotPanel(tour) };
  const kind = computed(() => tour.exploration.board.value?.kind);
  return h(
    "div",
    { class: "mode-panel" },
    slot(() => kind.value && panels[kind.value]),
  );
}
