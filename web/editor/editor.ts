import { type ReadonlySignal, signal } from "@preact/signals-core";
import { type Board, isWall } from "../api/board.ts";
import type { Core } from "../api/core.ts";
import type { Problem } from "../api/errors.ts";
import type { Cell } from "../api/types.ts";
import { type Display, inLanguage } from "../player/display.ts";
import { sayProblem } from "../player/problems.ts";
import type { Draft } from "./draft.ts";
import { turnRobot } from "./pieces.ts";
import { resize } from "./resize.ts";
import { EDITOR_TEXT, type EditorText } from "./text.ts";

export type Tool = "wall" | "erase" | "pan";

export interface EditorOptions {
  core: Core;
  display: Display;
  draft: ReadonlySignal<Draft>;
  /** While the board is being played or searched, it is not drawn on. */
  isLocked: ReadonlySignal<boolean>;
  /** Tells the reader why an edit was refused. */
  refuse: (reason: () => string) => void;
}

/** What the pointer, the keyboard and the toolbar share. */
export class Editor {
  readonly core: Core;
  readonly display: Display;
  readonly text: ReadonlySignal<EditorText>;
  readonly tool = signal<Tool>("wall");
  /** Until it is on, a touch on the board scrolls the page. */
  readonly isOn = signal(false);

  /** A run of resizes all start from the board before the first, so growing again restores walls. */
  private resizing?: { from: Board; to: Board };

  constructor(private readonly options: EditorOptions) {
    this.core = options.core;
    this.display = options.display;
    this.text = inLanguage(options.display, EDITOR_TEXT);
  }

  get isLocked(): boolean {
    return this.options.isLocked.value;
  }

  get draft(): Draft {
    return this.options.draft.value;
  }

  get board(): Board {
    return this.draft.board.value;
  }

  /** Whether a stroke that starts on this cell makes walls. One that starts on a wall erases. */
  paintsFrom(cell: Cell): boolean {
    return this.tool.value !== "erase" && !isWall(this.board, cell);
  }

  /** Says whether there was room. */
  turnRobot(end?: number): boolean {
    const turned = turnRobot(this.core, this.board, end);
    if (turned) this.draft.commit(turned);
    else this.options.refuse(() => this.text.value.cannotTurn);
    return turned !== undefined;
  }

  resize(rows: number, columns: number): void {
    const from = this.resizing?.to === this.board ? this.resizing.from : this.board;
    if (this.refuses(this.core.findSizeProblem(from.kind, rows, columns))) return;
    const resized = resize(from, rows, columns);
    if (this.refuses(this.core.findProblem(resized))) return;
    this.draft.commit(resized);
    this.resizing = { from, to: this.board };
  }

  private refuses(problem: Problem | undefined): boolean {
    if (problem) this.options.refuse(() => sayProblem(problem, this.display));
    return problem !== undefined;
  }
}
