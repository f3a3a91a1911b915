// Keeps a textbook search wound to the clock, and finds out in the background how long it is.

import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals-core";
import type { Board } from "../api/board.ts";
import type { LabBindings, TraceView } from "../api/lab-bindings.ts";
import { THE_END, Trace } from "../api/trace.ts";
import type { Position } from "../api/types.ts";
import { Playback } from "../player/playback.ts";
import type { Player } from "../player/player.ts";

/** Past this a pose is smaller than a pixel. */
export const LONGEST_SIDE = 100;

const SLICE_MS = 8;
/** The slices spent on counting one search's steps. */
const COUNTING_SLICES = 100;

/** Runs `slice` now, and once a frame while it returns true. Gives a function that stops it. */
function inSlices(slice: () => boolean): () => void {
  let frame = 0;
  const run = (): void => {
    if (untracked(slice)) frame = requestAnimationFrame(run);
  };
  run();
  return () => cancelAnimationFrame(frame);
}

export class Exploration {
  readonly cuts = signal(true);
  /** Nothing while the mode is not in front, or the board is too large. */
  readonly board: ReadonlySignal<Board | undefined>;
  readonly view = signal<TraceView | undefined>(undefined);
  /** How far the count has got: with the cut, and without. */
  readonly totals = [true, false].map(() => signal<TraceView | undefined>(undefined));
  readonly total = computed(() => this.totals[this.cuts.value ? 0 : 1].value);
  readonly playback: Playback;

  private readonly trace = signal<Trace | undefined>(undefined);
  /** Where the scrubber ends on a search that is too long to count. */
  private readonly horizon = signal(0);

  constructor(
    private readonly bindings: LabBindings,
    player: Player,
    isActive: ReadonlySignal<boolean>,
  ) {
    const { isAwake } = player.options;
    this.board = computed(() => {
      const board = player.board.value;
      return isActive.value && Math.max(board.rows, board.columns) <= LONGEST_SIDE
        ? board
        : undefined;
    });
    this.playback = new Playback({
      length: computed(
        () =>
          this.total.value &&
          (this.total.value.isDone
            ? this.total.value.step
            : Math.max(this.total.value.step, this.horizon.value)),
      ),
      jumps: signal(true),
      isAwake,
      loops: () => player.options.view.value.loop === true,
    });

    const hasBeenSeen = signal(false);
    effect(() => {
      if (isAwake.value) hasBeenSeen.value = true;
    });
    for (const at of [0, 1]) effect(() => (hasBeenSeen.value ? this.count(at) : undefined));
    effect(() => this.begin());
    effect(() => this.follow());
  }

  /** The view at any step that has been on the screen, however long that takes. */
  viewAt(step: number): TraceView | undefined {
    return this.trace.value?.seek(step, Infinity);
  }

  /** Robot: the step that takes a position off the queue, if it has been queued by the present step. */
  stepOf(position: Position): number | undefined {
    this.viewAt(this.view.value?.step ?? 0);
    return this.trace.value?.stepOf(position);
  }

  private begin(): (() => void) | undefined {
    const [board, cuts] = [this.board.value, this.cuts.value];
    const trace = board && new Trace(this.bindings, board, cuts);
    untracked(() => {
      this.horizon.value = 0;
      this.playback.seek(0);
      this.view.value = trace?.seek(0, 0);
      this.trace.value = trace;
    });
    return () => trace?.dispose();
  }

  private follow(): (() => void) | undefined {
    const [trace, step] = [this.trace.value, this.playback.turn.value];
    if (!trace) return undefined;
    return inSlices(() => {
      const view = trace.seek(step, performance.now() + SLICE_MS);
      this.view.value = view;
      if (view.isDone) this.totals[this.cuts.value ? 0 : 1].value = view;
      else if (view.step > 0.9 * this.playback.turns.value) this.horizon.value = 2 * view.step;
      return view.step < step && !view.isDone;
    });
  }

  private count(at: number): (() => void) | undefined {
    const [board, total] = [this.board.value, this.totals[at]];
    total.value = undefined;
    if (!board || (at === 1 && board.kind === "robot")) return undefined;
    const trace = new Trace(this.bindings, board, at === 0);
    let slices = 0;
    const stop = inSlices(() => {
      if (!total.value?.isDone) total.value = trace.seek(THE_END, performance.now() + SLICE_MS / 2);
      return !total.value.isDone && ++slices < COUNTING_SLICES;
    });
    return () => {
      stop();
      trace.dispose();
    };
  }
}
