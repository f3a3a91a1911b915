// What the player can do next, whatever they do it with. A cart's turn takes two of these actions.

import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import { isSameCell } from "../api/board.ts";
import type { Cell, Position, Rule } from "../api/types.ts";
import { swingOf } from "../board/robot.ts";
import type { Choice, Game } from "./game.ts";

export interface Action {
  /** The cart that steps, or the end that swings. Nothing for a slide. */
  mover?: number;
  /** The position with this much of the move made. */
  to: Position;
  /** Where its mark goes, in cells, and the way that it points. */
  mark: Cell;
  heading: Cell;
  isLegal: boolean;
  run(): void;
}

/** The rules that one cart's step can break, whatever the other does. */
const OWN_RULES: Rule[] = ["left-goal", "off-board", "wall", "revisit"];

const HEADINGS: Cell[] = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];

const plus = (cell: Cell, by: Cell, times = 1): Cell => [
  cell[0] + times * by[0],
  cell[1] + times * by[1],
];
const minus = (a: Cell, b: Cell): Cell => plus(a, b, -1);

export class Steering {
  /** The position with the step of one cart made, while the other's is still to be chosen. */
  readonly halfway = signal<Position | undefined>(undefined);
  /** Where a piece that is being dragged would go. */
  readonly aimedAt = signal<Position | undefined>(undefined);
  /** Carts: red's four steps, then blue's. Robot: four slides, then four swings. */
  readonly actions: ReadonlySignal<Action[]> = computed(() => {
    if (this.game.isFinished.value) return [];
    if (this.game.board.value.kind === "robot") return this.robotActions();
    return [0, 1].flatMap((cart) => HEADINGS.map((heading) => this.cartAction(cart, heading)));
  });

  constructor(private readonly game: Game) {
    effect(() => {
      game.played.value;
      this.halfway.value = undefined;
    });
  }

  /** Whether a cart's step is still to be chosen. */
  awaits(cart: number): boolean {
    const at = this.game.at.value[cart];
    return (
      !isSameCell(at, this.game.board.value.goals[cart]) &&
      isSameCell(at, this.halfway.value?.[cart] ?? at)
    );
  }

  private cartAction(cart: number, heading: Cell): Action {
    const { game } = this;
    const other = 1 - cart;
    const from = game.at.value;
    const target = plus(from[cart], heading);
    const partner = (this.halfway.value ?? from)[other];
    const to: Position = cart === 0 ? [target, partner] : [partner, target];
    const turns = game.choices.value.filter((choice) => isSameCell(choice.to[cart], target));
    const whole = this.awaits(other)
      ? undefined
      : turns.find((choice) => isSameCell(choice.to[other], partner));
    const own = turns.find(
      ({ to, verdict }) =>
        verdict &&
        OWN_RULES.includes(verdict.rule) &&
        isSameCell(verdict.cell, target) &&
        !isSameCell(to[other], target),
    );
    const run = (): void =>
      batch(() => {
        const alone: Position = cart === 0 ? [target, from[1]] : [from[0], target];
        const made: Choice | undefined =
          own && !whole ? { to: alone, verdict: own.verdict } : whole;
        if (made) game.make(made);
        else game.refusal.value = undefined;
        // After a refusal both steps are chosen afresh, since either may be the one to change.
        this.halfway.value = made ? undefined : alone;
      });
    const isLegal = (whole ? [whole] : turns).some(({ verdict }) => !verdict);
    return { mover: cart, to, mark: plus(from[cart], heading, 0.62), heading, isLegal, run };
  }

  private robotActions(): Action[] {
    const from = this.game.at.value;
    const middle = plus(from[0], minus(from[1], from[0]), 0.5);
    const actions = this.game.choices.value.map((choice): Action => {
      const { to } = choice;
      const common = { to, isLegal: !choice.verdict, run: () => this.game.make(choice) };
      const swing = swingOf({ from, to });
      if (swing) {
        const mover = 1 - swing.pivot;
        const heading = minus(from[swing.pivot], from[mover]);
        return { ...common, mover, heading, mark: plus(to[mover], heading, 0.08) };
      }
      const heading = minus(to[0], from[0]);
      const isEndFirst = to.some((cell) => from.some((covered) => isSameCell(cell, covered)));
      return { ...common, heading, mark: plus(middle, heading, isEndFirst ? 1.25 : 0.8) };
    });
    const slides = HEADINGS.flatMap((heading) =>
      actions.filter((each) => each.mover === undefined && isSameCell(each.heading, heading)),
    );
    const swings = actions.filter(({ mover }) => mover !== undefined);
    return [...slides, ...swings.sort((a, b) => a.mark[0] - b.mark[0] || a.mark[1] - b.mark[1])];
  }
}
