// The board for the keyboard and for screen readers: an unseen ARIA grid that stands in for the
// canvas. On a large board it holds only the cells around the cursor.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import { type Board, isSameCell, isWall } from "../api/board.ts";
import type { Piece } from "../api/errors.ts";
import type { Cell, Position } from "../api/types.ts";
import { clamp, type Extent } from "../board/framing.ts";
import { bind, h } from "./dom.ts";
import type { PlayerText } from "./text.ts";

export interface GridSource {
  board: ReadonlySignal<Board>;
  /** Where the carts or the robot stand now. */
  pieces: ReadonlySignal<Position>;
  extent: ReadonlySignal<Extent>;
  obstacle: ReadonlySignal<Cell | undefined>;
  text: ReadonlySignal<PlayerText>;
  base: ReadonlySignal<number>;
}

export interface GridListener {
  /** Space, Enter, or a screen reader's click. */
  activate(cell: Cell): void;
  moved?(from: Cell, to: Cell, withShift: boolean): void;
}

/** The window is three blocks of this many cells each way, with the cursor in the middle one. */
const BLOCK = 5;

const MOVES: Record<string, Cell | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** The names of the start's two cells, then of the goals'. */
export function pieceNames(board: Board): Piece[] {
  return board.kind === "carts"
    ? ["red", "blue", "red-goal", "blue-goal"]
    : ["robot", "robot", "goal"];
}

const idOf = ([row, column]: Cell): string => `cell-${row}-${column}`;

export class BoardGrid {
  readonly element: HTMLElement;
  readonly cursor: ReadonlySignal<Cell>;
  readonly listeners: GridListener[] = [];

  private readonly wanted = signal<Cell>([0, 0]);
  private readonly cells = signal<[Cell, Text][]>([]);

  constructor(private readonly source: GridSource) {
    const { extent, text } = source;
    this.cursor = computed(() => this.inside(this.wanted.value));
    this.element = h("div", {
      class: "board-grid",
      role: "grid",
      tabindex: 0,
      "aria-label": () => text.value.board(extent.value.rows, extent.value.columns),
      "aria-rowcount": () => extent.value.rows,
      "aria-colcount": () => extent.value.columns,
    });
    this.element.addEventListener("keydown", (event) => this.onKey(event));

    const [top, left] = [this.windowStart(0), this.windowStart(1)];
    effect(() => this.build(top.value, left.value));
    effect(() => {
      for (const [cell, node] of this.cells.value) {
        const words = this.describe(cell);
        if (node.data !== words) node.data = words;
      }
    });
    bind(this.element, { "aria-activedescendant": () => idOf(this.cursor.value) });
  }

  moveTo(cell: Cell): void {
    this.wanted.value = this.inside(cell);
  }

  private activate(cell: Cell): void {
    for (const each of this.listeners) each.activate(cell);
  }

  private inside([row, column]: Cell): Cell {
    const { rows, columns } = this.source.extent.value;
    return [clamp(row, 0, rows - 1), clamp(column, 0, columns - 1)];
  }

  private windowStart(axis: number): ReadonlySignal<number> {
    return computed(() => {
      const { rows, columns } = this.source.extent.value;
      const start = (Math.floor(this.cursor.value[axis] / BLOCK) - 1) * BLOCK;
      return clamp(start, 0, [rows, columns][axis] - 3 * BLOCK);
    });
  }

  private build(top: number, left: number): void {
    const { rows, columns } = this.source.extent.value;
    const cells: [Cell, Text][] = [];
    this.element.replaceChildren();
    for (let row = top; row < Math.min(rows, top + 3 * BLOCK); row++) {
      const line = this.element.appendChild(h("div", { role: "row", "aria-rowindex": row + 1 }));
      for (let column = left; column < Math.min(columns, left + 3 * BLOCK); column++) {
        const cell: Cell = [row, column];
        const words = document.createTextNode("");
        const element = h(
          "div",
          { role: "gridcell", id: idOf(cell), "aria-colindex": column + 1 },
          words,
        );
        element.addEventListener("click", () => {
          this.moveTo(cell);
          this.activate(cell);
        });
        line.append(element);
        cells.push([cell, words]);
      }
    }
    this.cells.value = cells;
  }

  private describe(cell: Cell): string {
    const board = this.source.board.value;
    const text = this.source.text.value;
    const obstacle = this.source.obstacle.value;
    const places = [...this.source.pieces.value, ...board.goals];
    const things = pieceNames(board)
      .filter((_, index) => isSameCell(places[index], cell))
      .map((piece) => text.pieces[piece]);
    if (things.length === 0) things.push(isWall(board, cell) ? text.wall : text.empty);
    if (obstacle && isSameCell(obstacle, cell)) things.push(text.obstacle);
    return `${text.place(cell, this.source.base.value)}: ${things.join(", ")}`;
  }

  private onKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const from = this.cursor.value;
    const move = MOVES[event.key];
    if (move) {
      this.moveTo([from[0] + move[0], from[1] + move[1]]);
      for (const each of this.listeners) each.moved?.(from, this.cursor.value, event.shiftKey);
    } else if (event.key === " " || event.key === "Enter") {
      if (!event.repeat) this.activate(from);
    } else {
      return;
    }
    event.preventDefault();
  }
}
