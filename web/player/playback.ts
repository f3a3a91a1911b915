import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  signal,
  untracked,
} from "@preact/signals-core";
import { type Plan, turnsOf } from "../api/board.ts";
import { clamp } from "../board/framing.ts";

const TURNS_PER_SECOND = 1.8;
const STEP_TURNS_PER_SECOND = 4;

/** The clock of a plan. */
export class Playback {
  readonly speed = signal(1);
  readonly isPlaying = signal(false);
  readonly turns: ReadonlySignal<number>;
  /** What to draw: fractional, unless motion is reduced. */
  readonly time: ReadonlySignal<number>;
  /** The step to name: the one under way, or just done. */
  readonly turn = computed(() => Math.ceil(this.time.value));

  private readonly clock = signal(0);
  /** The whole turn at which the clock will come to rest. */
  private target = 0;
  private frame?: number;

  constructor(
    readonly plan: ReadonlySignal<Plan | undefined>,
    private readonly reducedMotion: ReadonlySignal<boolean>,
  ) {
    this.turns = computed(() => (plan.value ? turnsOf(plan.value) : 0));
    this.time = computed(() => {
      const time = Math.min(this.clock.value, this.turns.value);
      return reducedMotion.value ? Math.floor(time) : time;
    });
    effect(() => {
      plan.value;
      untracked(() => this.seek(0));
    });
  }

  toggle(): void {
    if (this.isPlaying.value) {
      this.glideTo(this.turn.value);
      return;
    }
    if (this.clock.value >= this.turns.value) this.seek(0);
    this.isPlaying.value = true;
    this.runTo(this.turns.value);
  }

  /** Counts from where the clock is heading, so that quick presses all count. */
  step(by: number): void {
    this.glideTo((this.isPlaying.value ? this.turn.value : this.target) + by);
  }

  /** Goes to a turn: smoothly if it is near, else at once. */
  glideTo(turn: number): void {
    if (this.reducedMotion.value || Math.abs(turn - this.clock.value) > 2) {
      this.seek(turn);
      return;
    }
    this.isPlaying.value = false;
    this.runTo(turn);
  }

  seek(turn: number): void {
    this.target = clamp(turn, 0, this.turns.value);
    batch(() => {
      this.isPlaying.value = false;
      this.clock.value = this.target;
    });
  }

  private runTo(turn: number): void {
    this.target = clamp(turn, 0, this.turns.value);
    if (this.frame === undefined) this.tickAfter(performance.now());
  }

  private tickAfter(before: number): void {
    this.frame = requestAnimationFrame((now) => {
      this.frame = undefined;
      // A tab that was hidden carries on from where it was.
      const seconds = clamp((now - before) / 1000, 0, 0.1);
      const rate = this.isPlaying.value
        ? TURNS_PER_SECOND * this.speed.value
        : STEP_TURNS_PER_SECOND;
      const [clock, reach] = [this.clock.value, rate * seconds];
      this.clock.value = clamp(this.target, clock - reach, clock + reach);
      if (this.clock.value === this.target) this.isPlaying.value = false;
      else this.tickAfter(now);
    });
  }
}
