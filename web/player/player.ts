import {
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  untracked,
} from "@preact/signals-core";
import { type Board, type Plan, planOf, turnsOf } from "../api/board.ts";
import type { Core } from "../api/core.ts";
import type { Scene } from "../board/scene.ts";
import { answer, explanation } from "./answer.ts";
import { type Display, inLanguage } from "./display.ts";
import { button, h, slot } from "./dom.ts";
import { followMode, type Mode } from "./mode.ts";
import { readMoves } from "./moves.ts";
import { Playback } from "./playback.ts";
import { Solving, type SolvingOptions } from "./solving.ts";
import { Stage } from "./stage.ts";
import { PLAYER_TEXT, type PlayerText } from "./text.ts";
import { transport } from "./transport.ts";
import type { View } from "./view.ts";

export interface PlayerOptions extends SolvingOptions {
  core: Core;
  display: Display;
  view: Signal<View>;
  /** Where styles that are loaded later must go. */
  root: Document | ShadowRoot;
}

/** A board that solves itself and plays its plan. Its host lays the parts out. */
export class Player {
  readonly text: ReadonlySignal<PlayerText>;
  readonly solving: Solving;
  /** The board that the answer belongs to. */
  readonly board: ReadonlySignal<Board> = computed(() => this.solving.standing.board);
  /** The plan to play. Nothing while the answer is hidden. */
  readonly plan: ReadonlySignal<Plan | undefined>;
  readonly playback: Playback;
  readonly mode: ReadonlySignal<Mode | undefined>;
  readonly stage: Stage;

  readonly answer: HTMLElement;
  readonly explanation: HTMLElement;
  /** Playback, or a mode's own. */
  readonly controls: HTMLElement;

  constructor(readonly options: PlayerOptions) {
    const { display, view, isAwake } = options;
    const text = inLanguage(display, PLAYER_TEXT);
    this.text = text;
    this.solving = new Solving(options);
    const isHidden = this.option("hide-answer");
    const standing = computed(() => (isHidden.value ? undefined : this.solving.standing));

    const bestPlan = this.followPlan();
    this.plan = computed(() => (isHidden.value ? undefined : bestPlan.value));
    const modeName = this.option("mode");
    this.playback = new Playback({
      length: computed(() => this.plan.value && turnsOf(this.plan.value)),
      jumps: display.reducedMotion,
      isAwake: computed(() => isAwake.value && !modeName.value),
      loops: () => view.value.loop === true,
    });
    this.startEachPlan();

    const state = followMode(this, modeName);
    this.mode = computed(() => (typeof state.value === "object" ? state.value : undefined));
    const scene = computed((): Scene => {
      if (modeName.value)
        return this.mode.value?.scene.value ?? { board: this.board.value, time: 0 };
      const outcome = standing.value?.outcome;
      const obstacle = outcome?.status === "unsolvable" ? outcome.cell : undefined;
      return {
        board: this.board.value,
        plan: this.plan.value,
        time: this.playback.time.value,
        obstacle,
      };
    });
    this.stage = new Stage(scene, display, text, isAwake);

    const why = explanation(this.solving, text, display);
    const reveal = button(
      { label: () => text.value.reveal, attributes: { class: "reveal outlined" } },
      () => this.change({ "hide-answer": false }),
    );
    const playing = transport(this.playback, text);
    const waiting = h("p", { class: "waiting" }, () =>
      state.value === "failed" ? text.value.notLoaded : text.value.loading,
    );
    this.answer = answer(standing, text);
    this.explanation = slot(() => (isHidden.value ? reveal : why));
    this.controls = slot(() => (modeName.value ? (this.mode.value?.controls ?? waiting) : playing));
  }

  /** One option, which only tells of its own changes. */
  option<Key extends keyof View>(key: Key): ReadonlySignal<View[Key]> {
    return computed(() => this.options.view.value[key]);
  }

  change(options: View): void {
    this.options.view.value = { ...this.options.view.value, ...options };
  }

  /** The solver's plan, or the link's own if that is legal and no longer. */
  private followPlan(): ReadonlySignal<Plan | undefined> {
    const written = this.option("plan");
    const carried = computed(() => {
      const plan = written.value ? readMoves(this.board.value, written.value) : undefined;
      return plan && !this.options.core.findFoul(this.board.value, plan) ? plan : undefined;
    });
    // A search only trades its plan for a shorter one. Keeping the copy that is playing spares the
    // reader a rewind at every report.
    let kept: { board: Board; plan?: Plan } | undefined;
    return computed(() => {
      const latest = planOf(this.solving.standing.outcome);
      if (carried.value && carried.value.length <= (latest?.length ?? Infinity))
        return carried.value;
      if (kept?.board !== this.board.value || kept.plan?.length !== latest?.length) {
        kept = { board: this.board.value, plan: latest };
      }
      return kept.plan;
    });
  }

  private startEachPlan(): void {
    const [turn, autoplay] = [this.option("turn"), this.option("autoplay")];
    effect(() => {
      const [plan, from, plays] = [this.plan.value, turn.value ?? 0, autoplay.value];
      untracked(() => {
        this.playback.seek(from);
        const { display, isMidStroke } = this.options;
        if (plan && plays && !display.reducedMotion.value && !isMidStroke.value)
          this.playback.play();
      });
    });
  }
}
