// What an element shows once it has a board.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import { ExternalLink, Pencil } from "lucide";
import type { Board } from "../api/board.ts";
import type { Draft } from "../editor/draft.ts";
import { HOME, loadPart } from "../parts/load.ts";
import { inLanguage } from "../player/display.ts";
import { button, h, icon, slot } from "../player/dom.ts";
import { undoByKey } from "../player/keys.ts";
import { Player, type PlayerOptions } from "../player/player.ts";
import { fragmentOf } from "../player/view.ts";
import type { Editing } from "./edit.ts";
import { EMBED_TEXT } from "./text.ts";

export interface CardOptions extends Omit<PlayerOptions, "isMidStroke"> {
  /** The playground's address, if the author gave one. */
  playground: ReadonlySignal<string | undefined>;
}

export class Card {
  readonly element: HTMLElement;
  readonly player: Player;
  /** The reader's copy of the board, once they edit it. */
  readonly draft = signal<Draft | undefined>(undefined);
  private readonly editing = signal<Editing | "failed" | undefined>(undefined);
  private readonly text;

  constructor(private readonly options: CardOptions) {
    const { draft, editing } = this;
    const board = computed((): Board => draft.value?.board.value ?? options.board.value);
    const isMidStroke = computed(() => draft.value?.isMidStroke.value ?? false);
    const player = new Player({ ...options, board, isMidStroke });
    this.player = player;
    this.text = inLanguage(options.display, EMBED_TEXT);
    effect(() => {
      options.board.value;
      draft.value = undefined;
    });

    const tools = computed(() => (typeof editing.value === "object" ? editing.value : undefined));
    const canEdit = computed(() => options.view.value.edit === true && !options.view.value.mode);
    const edit = button(
      { label: () => this.text.value.edit, icon: Pencil, attributes: { class: "outlined" } },
      () => void this.startEditing(canEdit),
    );
    const title = player.option("title");
    this.element = h(
      "div",
      { class: "card", "data-mode": () => options.view.value.mode },
      h("p", { class: "title", hidden: () => !title.value }, () => title.value ?? ""),
      h(
        "div",
        { class: "summary" },
        player.answer,
        slot(() => (canEdit.value ? (tools.value?.toggle ?? edit) : undefined)),
      ),
      h(
        "p",
        { class: "aside", role: "alert", hidden: () => editing.value !== "failed" },
        () => player.text.value.notLoaded,
      ),
      slot(() => (canEdit.value ? tools.value?.element : undefined)),
      player.stage.element,
      player.controls,
      player.explanation,
      slot(() => player.mode.value?.panel),
      this.link(),
    );
    this.element.addEventListener("keydown", (event) =>
      undoByKey(event, player.mode.value?.history ?? (canEdit.value ? draft.value : undefined)),
    );
  }

  private async startEditing(canEdit: ReadonlySignal<boolean>): Promise<void> {
    const part = await loadPart("edit").catch(() => undefined);
    if (typeof this.editing.value === "object") return;
    const editing = part?.startEditing(this, canEdit);
    this.editing.value = editing ?? "failed";
    // It takes the place of the button that was just pressed.
    editing?.toggle.focus({ preventScroll: true });
  }

  private link(): HTMLElement {
    const { core, view, playground } = this.options;
    const page = (): string | undefined => playground.value ?? (HOME && `${HOME}index.html`);
    const code = computed(
      () => this.draft.value?.code.value ?? core.encode(this.options.board.value),
    );
    const href = (): string => {
      const { title, mode, moves, "hide-answer": isHidden } = view.value;
      return `${page()}#${fragmentOf(code.value, { title, mode, moves, "hide-answer": isHidden })}`;
    };
    return h(
      "a",
      { class: "open", href, target: "_blank", rel: "noopener", hidden: () => !page() },
      () => this.text.value.open,
      icon(ExternalLink),
    );
  }
}
