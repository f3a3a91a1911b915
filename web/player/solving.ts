import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals-core";
import type { Board, Outcome } from "../api/board.ts";
import type { Solve, Solver } from "../api/solver.ts";

/** A board with what is known about it. They change as one, so no answer can outlive its board. */
export interface Standing {
  board: Board;
  outcome?: Outcome;
  running: boolean;
}

const FIRST_SOLVE_MS = 5000;
/** Enough for nearly any board. Off screen, the rest of the time waits until the board is seen. */
const UNSEEN_SOLVE_MS = 100;
export const MORE_TIME_MS = 30_000;

/** How long a stroke's next board may wait for its answer: a little over a frame. */
const HOLD_MS = 20;

export interface SolvingOptions {
  solver: Solver;
  board: ReadonlySignal<Board>;
  /** Whether the board is being drawn on, and is about to change again. */
  isMidStroke: ReadonlySignal<boolean>;
  /** False while it is off screen. */
  isAwake: ReadonlySignal<boolean>;
  /** False while it is out of the document, where it holds on to no search. */
  isAttached: ReadonlySignal<boolean>;
}

/** Keeps a board solved as it changes. */
export class Solving {
  private readonly shown;
  private latest: Standing;
  private solve?: Solve;
  private hold?: ReturnType<typeof setTimeout>;

  private isPutOff = false;

  constructor(private readonly options: SolvingOptions) {
    const { board, isMidStroke, isAwake, isAttached } = options;
    this.latest = { board: board.peek(), running: true };
    this.shown = signal(this.latest);
    effect(() => {
      const next = board.value;
      const isKnown =
        next === this.latest.board &&
        this.latest.outcome?.status !== undefined &&
        this.latest.outcome.status !== "undecided";
      if (isAttached.value && !isKnown) untracked(() => this.begin(next));
      return () => this.solve?.cancel();
    });
    effect(() => {
      if (!isAwake.value || !this.isPutOff) return;
      this.isPutOff = false;
      this.solve?.run(FIRST_SOLVE_MS);
    });
    effect(() => {
      if (!isMidStroke.value) this.publish();
    });
  }

  get standing(): Standing {
    return this.shown.value;
  }

  stop(): void {
    this.solve?.pause();
  }

  searchMore(): void {
    if (this.latest.running || this.latest.outcome?.status !== "undecided") return;
    this.solve?.run(MORE_TIME_MS);
    this.latest = { ...this.latest, running: true };
    this.publish();
  }

  private begin(board: Board): void {
    const { solver, isMidStroke, isAwake } = this.options;
    this.isPutOff = !isAwake.value;
    this.latest = { board, running: true };
    this.solve = solver.begin(board, (progress) => {
      if (progress.outcome.status !== "undecided") this.isPutOff = false;
      this.latest = { board, ...progress, running: progress.running || this.isPutOff };
      this.publish();
    });
    this.solve.run(this.isPutOff ? UNSEEN_SOLVE_MS : FIRST_SOLVE_MS);

    // Most answers come within a frame. While they do, a stroke shows each board together with its
    // answer, or the plan and the number would blink off at every cell.
    if (isMidStroke.value && !this.standing.running)
      this.hold ??= setTimeout(() => this.publish(), HOLD_MS);
    else this.publish();
  }

  private publish(): void {
    clearTimeout(this.hold);
    this.hold = undefined;
    this.shown.value = this.latest;
  }
}
