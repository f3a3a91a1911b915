// The playback controls.

import { effect, type ReadonlySignal } from "@preact/signals-core";
import { ChevronLeft, ChevronRight, Pause, Play } from "lucide";
import { button, h } from "./dom.ts";
import type { Playback } from "./playback.ts";
import { number, type PlayerText } from "./text.ts";

const SPEEDS = [0.5, 1, 2, 4, 16, 64, 500, 5000, 100_000];

function scrubber(playback: Playback, text: ReadonlySignal<PlayerText>): HTMLElement {
  const { turn, turns, time } = playback;
  const input = h("input", {
    type: "range",
    min: 0,
    disabled: () => turns.value === 0,
    "aria-label": () => text.value.scrubber,
    "aria-valuetext": () => text.value.progress(number(turn.value), number(turns.value)),
  });
  effect(() => {
    input.max = `${turns.value}`;
    input.value = `${turn.value}`;
  });
  input.addEventListener("input", () => playback.glideTo(input.valueAsNumber));

  // The input takes whole turns. What shows is drawn from the time, so it moves with the pieces.
  const element = h("div", { class: "scrubber" }, input, h("div", { class: "track" }));
  effect(() => element.style.setProperty("--done", `${time.value / (turns.value || 1)}`));
  return element;
}

function counter({ length, turn, turns }: Playback): HTMLElement {
  const element = h("span", { class: "counter", "aria-hidden": "true" }, () =>
    length.value !== undefined ? `${number(turn.value)} / ${number(turns.value)}` : "–",
  );
  // Room for the longest count, or the scrubber would shrink under the reader's finger.
  effect(() => element.style.setProperty("--length", `${2 * number(turns.value).length + 2}`));
  return element;
}

function speedMenu({ speed, turns }: Playback, text: ReadonlySignal<PlayerText>): HTMLElement {
  const select = h("select", { "aria-label": () => text.value.speed });
  effect(() => {
    // A speed that would end the plan in an instant is no use, unless it is the one chosen.
    const offered = SPEEDS.filter((each) => each <= Math.max(4, turns.value / 4, speed.value));
    if (offered.length !== select.length) {
      select.replaceChildren(
        ...offered.map((each) => h("option", { value: each }, `${number(each)}×`)),
      );
    }
    select.value = `${speed.value}`;
  });
  select.addEventListener("change", () => {
    speed.value = Number(select.value);
  });
  return select;
}

export function transport(playback: Playback, text: ReadonlySignal<PlayerText>): HTMLElement {
  const { isPlaying, turn, turns } = playback;
  return h(
    "div",
    {
      class: "transport",
      role: "group",
      "aria-label": () => text.value.playback,
      "data-idle": () => playback.length.value === undefined,
    },
    button(
      {
        label: () => (isPlaying.value ? text.value.pause : text.value.play),
        icon: () => (isPlaying.value ? Pause : Play),
        iconOnly: true,
        disabled: () => turns.value === 0,
        attributes: { class: "play primary" },
      },
      () => playback.toggle(),
    ),
    button(
      {
        label: () => text.value.stepBack,
        icon: ChevronLeft,
        iconOnly: true,
        disabled: () => turn.value === 0,
      },
      () => playback.step(-1),
    ),
    button(
      {
        label: () => text.value.stepForward,
        icon: ChevronRight,
        iconOnly: true,
        disabled: () => turn.value === turns.value,
      },
      () => playback.step(1),
    ),
    h("div", { class: "timeline" }, scrubber(playback, text), counter(playback)),
    speedMenu(playback, text),
  );
}
