import { computed, type ReadonlySignal } from "@preact/signals-core";
import { type Board, type Plan, planOf } from "../api/board.ts";
import type { Solver } from "../api/solver.ts";
import { answer, explanation } from "./answer.ts";
import { type Display, inLanguage } from "./display.ts";
import { Playback } from "./playback.ts";
import { Solving } from "./solving.ts";
import { Stage } from "./stage.ts";
import { Steps } from "./steps.ts";
import { PLAYER_TEXT } from "./text.ts";
import { transport } from "./transport.ts";

export interface PlayerOptions {
  solver: Solver;
  display: Display;
  board: ReadonlySignal<Board>;
  /** Whether the board is being drawn on, and is about to change again. */
  isMidStroke: ReadonlySignal<boolean>;
}

/** A board that solves itself and plays its plan. Its host lays the parts out. */
export interface Player {
  stage: Stage;
  playback: Playback;
  answer: HTMLElement;
  explanation: HTMLElement;
  transport: HTMLElement;
  steps: HTMLElement;
}

export function createPlayer({ solver, display, board, isMidStroke }: PlayerOptions): Player {
  const text = inLanguage(display, PLAYER_TEXT);
  const solving = new Solving(solver, board, isMidStroke);
  const shownBoard = computed(() => solving.standing.board);

  // A search only trades its plan for a shorter one. Keeping the copy that is playing spares the
  // reader a rewind at every report.
  let kept: { board: Board; plan?: Plan } | undefined;
  const plan = computed(() => {
    const latest = planOf(solving.standing.outcome);
    if (kept?.board !== shownBoard.value || kept.plan?.length !== latest?.length) {
      kept = { board: shownBoard.value, plan: latest };
    }
    return kept.plan;
  });
  const playback = new Playback(plan, display.reducedMotion);

  const scene = computed(() => {
    const { outcome } = solving.standing;
    const obstacle = outcome?.status === "unsolvable" ? outcome.cell : undefined;
    return { board: shownBoard.value, plan: plan.value, time: playback.time.value, obstacle };
  });
  const stepContext = computed(
    () =>
      plan.value && {
        kind: shownBoard.value.kind,
        plan: plan.value,
        text: text.value,
        base: display.base.value,
      },
  );

  return {
    stage: new Stage(scene, display, text),
    playback,
    answer: answer(solving, text),
    explanation: explanation(solving, text, display),
    transport: transport(playback, text),
    steps: new Steps(playback, stepContext, text).element,
  };
}
