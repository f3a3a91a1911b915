// Asks the solver about the player's position, trails included.

import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals-core";
import { type Outcome, positionAt, toPlan } from "../api/board.ts";
import type { Solve, Solver } from "../api/solver.ts";
import type { Position } from "../api/types.ts";
import type { Game } from "./game.ts";

const SOLVE_MS = 5000;

export type Hint =
  | { type: "thinking" | "undecided" | "hopeless" }
  | { type: "move"; to: Position }
  /** `back` is the last turn from which the puzzle can still be finished. */
  | { type: "lost"; back: number };

export class Coach {
  readonly hint = signal<Hint | undefined>(undefined);
  /** Whether to look ahead after every move. */
  readonly isWatching = signal(false);
  /** What is proved from here, while it is watching. */
  readonly outlook = signal<Outcome | undefined>(undefined);
  /** They are all for the present position, and end when it changes. */
  private solves: Solve[] = [];

  constructor(
    private readonly solver: Solver,
    private readonly game: Game,
    isActive: ReadonlySignal<boolean>,
  ) {
    effect(() => {
      const turn = game.played.value.length - 1;
      this.hint.value = undefined;
      this.outlook.value = undefined;
      if (isActive.value && this.isWatching.value) {
        void untracked(() => this.solveFrom(turn)).then((outcome) => {
          this.outlook.value = outcome;
        });
      }
      return () => {
        for (const solve of this.solves.splice(0)) solve.cancel();
      };
    });
  }

  async giveHint(): Promise<void> {
    this.game.refusal.value = undefined;
    this.hint.value = { type: "thinking" };
    const outcome = await this.solveFrom(this.game.turn.value);
    if (outcome.status === "optimal")
      this.hint.value = { type: "move", to: positionAt(outcome.plan, 1) };
    else
      this.hint.value =
        outcome.status === "undecided" ? { type: "undecided" } : await this.findWayBack();
  }

  /** Once a position is lost, so are all after it, so the turns can be halved. */
  private async findWayBack(): Promise<Hint> {
    let [open, lost] = [-1, this.game.turn.value];
    while (lost - open > 1) {
      const middle = Math.floor((open + lost) / 2);
      const outcome = await this.solveFrom(middle);
      if (outcome.status === "unsolvable") lost = middle;
      else if (outcome.plan) open = middle;
      else return { type: "undecided" };
    }
    return open < 0 ? { type: "hopeless" } : { type: "lost", back: open };
  }

  /** It never settles if the position changes first. */
  private solveFrom(turn: number): Promise<Outcome> {
    return new Promise((resolve) => {
      const played = toPlan(this.game.played.value.slice(0, turn + 1));
      const solve = this.solver.begin(
        this.game.board.value,
        ({ outcome, running }) => running || resolve(outcome),
        played,
      );
      this.solves.push(solve);
      solve.run(SOLVE_MS);
    });
  }
}
