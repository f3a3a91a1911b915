import { batch, computed, type ReadonlySignal, signal } from "@preact/signals-core";
import { type Board, type Plan, toPlan } from "../api/board.ts";
import type { Core } from "../api/core.ts";
import { toPath } from "../api/result.ts";
import type { Position, Verdict } from "../api/types.ts";
import { spellableFrom } from "../player/moves.ts";
import type { Refusal } from "../player/rule-text.ts";

export interface Choice {
  to: Position;
  /** What it would break. */
  verdict?: Verdict;
}

interface State {
  board: Board;
  /** Legal moves from the start. Those after `turn` have been undone. */
  line: Position[];
  turn: number;
}

/** A board being played by hand. The core judges every move. */
export class Game {
  private readonly state;
  readonly board: ReadonlySignal<Board> = computed(() => this.state.value.board);
  readonly turn: ReadonlySignal<number> = computed(() => this.state.value.turn);
  private readonly positions: ReadonlySignal<Position[]> = computed(() => this.state.value.line);
  readonly line = computed(() => toPlan(this.positions.value));
  readonly played = computed(() => this.positions.value.slice(0, this.turn.value + 1));
  readonly at = computed(() => this.positions.value[this.turn.value]);
  readonly canRedo = computed(() => this.turn.value < this.positions.value.length - 1);
  readonly isFinished = computed(
    () => !this.core.findFoul(this.board.value, toPlan(this.played.value)),
  );
  /** The last move that was tried from here, if it was refused. */
  readonly refusal = signal<Refusal | undefined>(undefined);

  /** Every move that one could think of, legal or not. */
  readonly choices = computed((): Choice[] => {
    if (this.isFinished.value) return [];
    const positions = spellableFrom(this.board.value.kind, this.at.value);
    const verdicts = this.core.judgeChoices(this.board.value, this.played.value, positions);
    return positions
      .map((to, at) => ({ to, verdict: verdicts[at] }))
      .filter(({ verdict }) => verdict?.rule !== "not-a-move");
  });

  constructor(
    private readonly core: Core,
    board: Board,
  ) {
    this.state = signal<State>({ board, line: [board.start], turn: 0 });
  }

  /** Starts on a board, and makes `moves` as far as they are legal. */
  begin(board: Board, moves?: Plan): void {
    const path = moves ? toPath(moves) : [board.start];
    const foul = moves && this.core.findFoul(board, moves);
    const line = foul && foul.rule !== "unfinished" ? path.slice(0, foul.turn) : path;
    const refused =
      foul && line.length < path.length ? { to: path[foul.turn], verdict: foul } : undefined;
    this.set({ board, line, turn: line.length - 1 }, refused);
  }

  make({ to, verdict }: Choice): void {
    const { board, turn } = this.state.value;
    if (verdict) this.refusal.value = { to, verdict };
    else this.set({ board, line: [...this.played.value, to], turn: turn + 1 });
  }

  goTo(turn: number): void {
    if (turn >= 0 && turn < this.positions.value.length) this.set({ ...this.state.value, turn });
  }

  undo(): void {
    this.goTo(this.turn.value - 1);
  }

  redo(): void {
    this.goTo(this.turn.value + 1);
  }

  private set(state: State, refusal?: Refusal): void {
    batch(() => {
      this.state.value = state;
      this.refusal.value = refusal;
    });
  }
}
