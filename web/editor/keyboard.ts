// Editing by keyboard and by screen reader, through the board's ARIA grid.

import { effect, signal } from "@preact/signals-core";
import type { Board } from "../api/board.ts";
import type { Cell } from "../api/types.ts";
import { type GridListener, pieceNames } from "../player/board-grid.ts";
import { h } from "../player/dom.ts";
import { letterOf } from "../player/keys.ts";
import type { Player } from "../player/player.ts";
import type { Editor } from "./editor.ts";
import { type Handle, handleAt, isRobot, movePiece, turnRobot } from "./pieces.ts";
import { lineBetween, paint } from "./walls.ts";

/** A piece in hand and the board that it was lifted from, or a stroke while Shift is down. */
type Gesture = { handle: Handle; from: Board } | { wall: boolean };

export class KeyboardEditing implements GridListener {
  /** Says what each key did. The host puts it on the page. */
  readonly announcer: HTMLElement;
  private readonly said = signal("");
  private gesture?: Gesture;

  constructor(
    private readonly editor: Editor,
    private readonly player: Player,
  ) {
    this.announcer = h("p", { class: "unseen", "aria-live": "polite" }, () => this.said.value);

    const { grid } = player.stage;
    grid.listeners.push(this);
    grid.element.addEventListener("keydown", (event) => this.onKey(event));
    grid.element.addEventListener("keyup", (event) => {
      if (event.key === "Shift" && this.gesture && "wall" in this.gesture) editor.draft.commit();
    });
    grid.element.addEventListener("blur", () => {
      if (this.gesture) editor.draft.commit();
    });
    // Whatever ends the stroke, an undo or a new link included, ends the gesture.
    effect(() => {
      if (!editor.draft.isMidStroke.value) this.gesture = undefined;
    });
  }

  activate(cell: Cell): void {
    const { editor, gesture } = this;
    if (editor.isLocked) return;
    const text = editor.text.value;
    this.beginEditing();
    if (gesture && "handle" in gesture) {
      if (!this.carry(gesture.from, gesture.handle, cell)) return;
      editor.draft.commit();
      this.said.value = text.dropped(this.nameOf(gesture.handle), this.place(cell));
      return;
    }
    const handle = handleAt(editor.board, cell);
    if (handle === undefined) {
      const wall = editor.paintsFrom(cell);
      editor.draft.commit(paint(editor.board, [cell], wall));
      this.said.value = text.painted(wall, this.place(cell));
    } else {
      editor.draft.preview(editor.board);
      this.gesture = { handle, from: editor.board };
      this.said.value = text.pickedUp(this.nameOf(handle));
    }
  }

  moved(from: Cell, to: Cell, withShift: boolean): void {
    const { editor, gesture } = this;
    if (gesture && "handle" in gesture) {
      this.carry(gesture.from, gesture.handle, to);
    } else if (withShift && !editor.isLocked) {
      this.beginEditing();
      const wall = gesture?.wall ?? editor.paintsFrom(from);
      editor.draft.preview(paint(editor.board, lineBetween(from, to), wall));
      this.gesture = { wall };
    }
  }

  private beginEditing(): void {
    this.editor.isOn.value = true;
    this.player.playback.seek(0);
  }

  private carry(from: Board, handle: Handle, cell: Cell): boolean {
    const moved = movePiece(this.editor.core, from, handle, cell);
    if (moved) this.editor.draft.preview(moved);
    this.said.value = moved ? "" : this.editor.text.value.doesNotFit;
    return moved !== undefined;
  }

  private turn(): void {
    const { editor, gesture } = this;
    const cursor = this.player.stage.grid.cursor.value;
    this.beginEditing();
    if (gesture && "handle" in gesture && isRobot(editor.board, gesture.handle)) {
      const turned = turnRobot(
        editor.core,
        editor.board,
        handleAt(editor.board, cursor) === 1 ? 1 : 0,
      );
      if (!turned) return;
      editor.draft.preview(turned);
      this.gesture = { handle: handleAt(turned, cursor) === 1 ? 1 : 0, from: turned };
    } else if (!editor.turnRobot()) {
      return;
    }
    this.said.value = editor.text.value.turned(
      editor.board.start.map((cell) => this.place(cell)).join("; "),
    );
  }

  private onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || this.editor.isLocked) return;
    if (event.key === "Escape" && this.gesture) {
      this.editor.draft.revert();
      this.said.value = this.editor.text.value.putBack;
    } else if (letterOf(event) === "r" && this.editor.board.kind === "robot") {
      this.turn();
    }
  }

  private nameOf(handle: Handle): string {
    return this.player.text.value.pieces[pieceNames(this.editor.board)[handle]];
  }

  private place(cell: Cell): string {
    return this.player.text.value.place(cell, this.editor.display.base.value);
  }
}
