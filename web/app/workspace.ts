import { batch, computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Board } from "../api/board.ts";
import type { Core } from "../api/core.ts";
import type { Kind } from "../api/types.ts";
import { Draft } from "../editor/draft.ts";
import { FIRST_EXAMPLES, puzzleOf } from "./examples.ts";
import { recall, recallBoards, remember, rememberBoards } from "./storage.ts";

/** The reader's two boards, one of each kind, and which is in front. */
export class Workspace {
  readonly kind = signal<Kind>(recall("kind") === "robot" ? "robot" : "carts");
  readonly draft: ReadonlySignal<Draft>;
  private readonly drafts: Record<Kind, Draft>;

  constructor(core: Core) {
    const draftOf = (kind: Kind): Draft => {
      const codes = recallBoards(core, kind);
      if (codes.length === 0) codes.push(core.encode(core.read(puzzleOf(FIRST_EXAMPLES[kind]))));
      return new Draft(core, codes, (edited) => {
        rememberBoards(kind, edited);
        remember("kind", kind);
      });
    };
    this.drafts = { carts: draftOf("carts"), robot: draftOf("robot") };
    this.draft = computed(() => this.drafts[this.kind.value]);
  }

  switchTo(kind: Kind): void {
    this.kind.value = kind;
    remember("kind", kind);
  }

  /** Shows the board of a link. Nothing is stored until the reader edits it. */
  visit(board: Board): void {
    batch(() => {
      this.drafts[board.kind].visit(board);
      this.kind.value = board.kind;
    });
  }

  /** Takes a board that the reader has picked as their own. Undo brings the last one back. */
  adopt(board: Board): void {
    batch(() => {
      this.drafts[board.kind].commit(board);
      this.switchTo(board.kind);
    });
  }
}
