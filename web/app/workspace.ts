import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
} from "@preact/signals-core";
import type { Board } from "../api/board.ts";
import type { Core } from "../api/core.ts";
import type { Kind } from "../api/types.ts";
import { Draft } from "../editor/draft.ts";
import type { View } from "../player/view.ts";
import { FIRST_EXAMPLES, puzzleOf } from "./examples.ts";
import { recall, recallBoards, remember, rememberBoards } from "./storage.ts";

/** The options that are about the reader, and not about one board. */
function lasting({ mode, theme, lang, base }: View): View {
  return { mode, theme, lang, base };
}

/** The reader's two boards, one of each kind, which is in front, and how it is shown. */
export class Workspace {
  readonly kind = signal<Kind>(recall("kind") === "robot" ? "robot" : "carts");
  readonly draft: ReadonlySignal<Draft>;
  /** The answer that a pasted text gave for the board in front. */
  readonly expected = computed(() =>
    this.claim.value?.code === this.draft.value.code.value ? this.claim.value.expected : undefined,
  );

  private readonly drafts: Record<Kind, Draft>;
  private readonly claim = signal<{ code: string; expected?: number } | undefined>(undefined);
  /** The board that the view was made for. */
  private viewed = "";

  constructor(
    core: Core,
    readonly view: Signal<View>,
  ) {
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
    effect(() => {
      if (this.draft.value.code.value !== this.viewed) this.show(lasting(view.peek()));
    });
  }

  switchTo(kind: Kind): void {
    this.kind.value = kind;
    remember("kind", kind);
  }

  /** Shows the board of a link. Nothing is stored until the reader edits it. */
  visit(board: Board, view: View): void {
    batch(() => {
      this.drafts[board.kind].visit(board);
      this.kind.value = board.kind;
      this.show(view);
    });
  }

  /** Takes a board that the reader has picked as their own. Undo brings the last one back. */
  adopt(board: Board, view: View = {}, expected?: number): void {
    batch(() => {
      this.drafts[board.kind].commit(board);
      this.switchTo(board.kind);
      this.show({ ...lasting(this.view.value), ...view });
      this.claim.value = { code: this.viewed, expected };
    });
  }

  private show(view: View): void {
    this.viewed = this.draft.value.code.value;
    this.view.value = view;
  }
}
