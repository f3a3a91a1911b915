// The answer in large type, and what more there is to say about it.

import { computed, type ReadonlySignal } from "@preact/signals-core";
import { planOf, turnsOf } from "../api/board.ts";
import type { Display } from "./display.ts";
import { button, h } from "./dom.ts";
import { MORE_TIME_MS, type Solving, type Standing } from "./solving.ts";
import { number, type PlayerText } from "./text.ts";

interface Wording {
  /** Only ever a proved number of turns. */
  figure: string;
  headline: string;
  caption: string;
}

function boundsOf({ board, outcome }: Standing, text: PlayerText): string {
  if (outcome?.status !== "undecided") return "";
  const counted = (turns: number): string => number(turns) + text.unit(board.kind, turns);
  return outcome.plan
    ? text.within(number(outcome.atLeast), counted(turnsOf(outcome.plan)))
    : text.atLeast(counted(outcome.atLeast));
}

function wordingOf(standing: Standing | undefined, text: PlayerText): Wording {
  if (!standing) return { figure: "", headline: text.hidden, caption: text.hiddenNote };
  const { board, outcome, running } = standing;
  if (outcome?.status === "optimal") {
    const turns = outcome.atLeast;
    return { figure: number(turns), headline: text.unit(board.kind, turns), caption: text.optimal };
  }
  if (outcome?.status === "unsolvable") {
    return { figure: "", headline: text.unsolvable, caption: text.judgeExpects[board.kind] };
  }
  const headline = running ? text.solving : text.undecided;
  return { figure: "", headline, caption: boundsOf(standing, text) };
}

/** With no standing, the answer is hidden, and no trace of it is in the page. */
export function answer(
  standing: ReadonlySignal<Standing | undefined>,
  text: ReadonlySignal<PlayerText>,
): HTMLElement {
  const wording = computed(() => wordingOf(standing.value, text.value));
  return h(
    "div",
    {
      class: "answer",
      role: "status",
      // A screen reader waits for the end instead of reading every bound.
      "aria-busy": () => `${standing.value?.running === true}`,
      "data-status": () =>
        standing.value ? (standing.value.outcome?.status ?? "solving") : "hidden",
      "data-size": () => wording.value.figure.length > 4 && "long",
    },
    h(
      "p",
      { class: "headline" },
      h("strong", {}, () => wording.value.figure),
      () => wording.value.headline,
    ),
    " ",
    h("p", { class: "caption" }, () => wording.value.caption),
  );
}

function explain({ outcome, running }: Standing, text: PlayerText, base: number): string {
  if (!outcome || outcome.status === "optimal") return "";
  if (outcome.status === "unsolvable") {
    return text.reasons[outcome.reason](text.place(outcome.cell, base), outcome.cart);
  }
  const state = running ? text.stillSearching : text.stopped;
  return planOf(outcome) ? `${state} ${text.unproved}` : state;
}

export function explanation(
  solving: Solving,
  text: ReadonlySignal<PlayerText>,
  display: Display,
): HTMLElement {
  const words = computed(() => explain(solving.standing, text.value, display.base.value));
  const isRunning = (): boolean => solving.standing.running;
  return h(
    "div",
    {
      class: "explanation",
      "data-status": () => words.value !== "" && solving.standing.outcome?.status,
    },
    h("p", { "aria-live": "polite" }, () => words.value),
    button(
      {
        label: () => (isRunning() ? text.value.stop : text.value.moreTime(MORE_TIME_MS / 1000)),
        attributes: {
          class: "outlined",
          hidden: () => solving.standing.outcome?.status !== "undecided",
        },
      },
      () => (isRunning() ? solving.stop() : solving.searchMore()),
    ),
  );
}
