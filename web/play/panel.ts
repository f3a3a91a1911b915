// Beside the board in play mode: the indicator, and at the finish the best plan beside the player's.

import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals-core";
import { type Plan, toPlan, turnsOf } from "../api/board.ts";
import { button, checkbox, h } from "../player/dom.ts";
import { Playback } from "../player/playback.ts";
import { thumbnail } from "../player/thumbnail.ts";
import { transport } from "../player/transport.ts";
import { counted, type Session } from "./session.ts";
import type { PlayText } from "./text.ts";

function indicator({ player, game, coach, text }: Session): HTMLElement {
  const outlook = computed((): keyof PlayText["outlooks"] | undefined => {
    const [here, whole] = [coach.outlook.value, player.solving.standing.outcome];
    if (!here) return undefined;
    if (here.status === "unsolvable") return "lost";
    if (here.status !== "optimal" || whole?.status !== "optimal") return "unknown";
    return game.turn.value + here.atLeast === whole.atLeast ? "best" : "longer";
  });
  return h(
    "p",
    {
      class: "outlook",
      "aria-live": "polite",
      hidden: () => !coach.isWatching.value,
      "data-outlook": () => outlook.value,
    },
    () => (outlook.value ? text.value.outlooks[outlook.value] : ""),
  );
}

function comparison(session: Session, isActive: ReadonlySignal<boolean>): HTMLElement {
  const { player, game, text } = session;
  const { display, isAwake } = player.options;
  const isOpen = signal(false);
  const best = computed(() => {
    const { outcome } = player.solving.standing;
    return game.isFinished.value && outcome?.status === "optimal" ? outcome.plan : undefined;
  });
  const plans = computed(() =>
    isOpen.value && best.value ? [toPlan(game.played.value), best.value] : undefined,
  );
  const playback = new Playback({
    length: computed(() => plans.value && turnsOf(plans.value[0])),
    jumps: display.reducedMotion,
    isAwake: computed(() => isAwake.value && isActive.value),
  });
  effect(() => {
    if (!best.value) isOpen.value = false;
    untracked(() => playback.seek(0));
  });

  const side = (at: number, name: () => string): HTMLElement => {
    const plan = (): Plan | undefined => plans.value?.[at];
    const caption = (): string => {
      const shown = plan();
      return shown ? `${name()}: ${counted(session, turnsOf(shown))}` : "";
    };
    return h(
      "figure",
      {},
      thumbnail(display, () => ({
        board: game.board.value,
        plan: plan(),
        time: playback.time.value,
      })),
      h("figcaption", {}, caption),
    );
  };
  const open = (): void => {
    isOpen.value = true;
    playback.play();
  };
  return h(
    "div",
    { hidden: () => !best.value },
    button(
      {
        label: () => text.value.compare,
        attributes: { class: "primary", hidden: () => isOpen.value },
      },
      open,
    ),
    h(
      "div",
      { hidden: () => !isOpen.value },
      h(
        "div",
        { class: "pair" },
        side(0, () => text.value.mine),
        side(1, () => text.value.best),
      ),
      transport(playback, player.text),
    ),
  );
}

export function panel(session: Session, isActive: ReadonlySignal<boolean>): HTMLElement {
  const { coach, game, text } = session;
  return h(
    "div",
    { class: "mode-panel" },
    comparison(session, isActive),
    h(
      "div",
      {},
      checkbox(() => text.value.watch, coach.isWatching),
      indicator(session),
    ),
    h("p", { class: "small-print keys" }, () => text.value.keys[game.board.value.kind]),
  );
}
