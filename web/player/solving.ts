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
export const MORE_TIME_MS = 30_000;

/** How long a stroke's next board may wait for its answer: a little over a frame. */
const HOLD_MS = 20;

/** Keeps a board solved as it changes. */
export class Solving {
  private readonly shown;
  private latest: Standing;
  private solve?: Solve;
  private hold?: ReturnType<typeof setTimeout>;

  constructor(solver: Solver, board: ReadonlySignal<Board>, isMidStroke: ReadonlySignal<boolean>) {
    this.latest = { board: board.peek(), running: true };
    this.shown = signal(this.latest);
    effect(() => {
      const next = board.value;
      untracked(() => this.begin(solver, next, isMidStroke.value));
      return () => this.solve?.cancel();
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

  private begin(solver: Solver, board: Board, isMidStroke: boolean): void {
    this.latest = { board, running: true };
    this.solve = solver.begin(board, (progress) => {
      this.latest = { board, ...progress };
      this.publish();
    });
    this.solve.run(FIRST_SOLVE_MS);

    // Most answers come within a frame. While they do, a stroke shows each board together with its
    // answer, or the plan and the number would blink off at every cell.
    if (isMidStroke && !this.standing.running)
      this.hold ??= setTimeout(() => this.publish(), HOLD_MS);
    else this.publish();
  }

  private publish(): void {
    clearTimeout(this.hold);
    this.hold = undefined;
    this.shown.value = this.latest;
  }
}
