// The small print: the judge's limits, a pasted answer, the labels, and where boards come from.

import { computed } from "@preact/signals-core";
import { Bug, CircleCheck, CircleX, ClipboardPaste, Info, Sparkles } from "lucide";
import { judgeAnswerOf } from "../api/board.ts";
import { button, h, icon } from "../player/dom.ts";
import { number } from "../player/text.ts";
import type { App } from "./context.ts";
import { opener } from "./dialog.ts";
import { Intake } from "./intake.ts";
import { newPuzzle } from "./new-puzzle.ts";

export function limits({ core, text, workspace }: App): HTMLElement {
  const broken = computed(() => core.brokenJudgeLimit(workspace.draft.value.board.value));
  return h(
    "p",
    {
      class: "fact",
      hidden: () => workspace.view.value.mode !== undefined,
      "data-tone": () => !broken.value && "good",
    },
    icon(() => (broken.value ? Info : CircleCheck)),
    () =>
      broken.value
        ? text.value.outsideLimits(workspace.kind.value, broken.value)
        : text.value.withinLimits,
  );
}

/** Whether Tandem agrees with the answer that came with a pasted board. */
export function agreement({ player, text, workspace }: App): HTMLElement {
  const tone = computed(() => {
    const [expected, { outcome }] = [workspace.expected.value, player.solving.standing];
    if (expected === undefined || !outcome) return undefined;
    if (outcome.status === "undecided") return "open";
    return expected === judgeAnswerOf(outcome) ? "good" : "bad";
  });
  return h(
    "p",
    {
      class: "fact",
      "aria-live": "polite",
      hidden: () => !tone.value,
      "data-tone": () => tone.value,
    },
    icon(() => ({ good: CircleCheck, bad: CircleX, open: Info })[tone.value ?? "open"]),
    () =>
      tone.value ? text.value.agreements[tone.value](number(workspace.expected.value ?? 0)) : "",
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
  const attributes = { class: "outlined" };
  return h(
    "div",
    { class: "details" },
    button(
      { label: () => text.value.newPuzzle, icon: Sparkles, attributes },
      opener(() => newPuzzle(app)),
    ),
    button(
      { label: () => text.value.paste, icon: ClipboardPaste, attributes },
      new Intake(app).open,
    ),
    button({ label: () => text.value.check, icon: Bug, attributes }, () => app.openChecker()),
    baseSwitch(app),
  );
}
