import { batch, computed, type ReadonlySignal, signal } from "@preact/signals-core";
import { planOf, turnsOf } from "../api/board.ts";
import type { App } from "../app/context.ts";
import { writeMoves } from "../player/moves.ts";
import type { View } from "../player/view.ts";

/** The options that the sharer has set. */
export class Choices {
  readonly title = signal("");
  readonly mode = signal<View["mode"]>(undefined);
  readonly theme = signal<View["theme"]>(undefined);
  readonly lang = signal<View["lang"]>(undefined);
  readonly turn = signal("0");
  readonly autoplay = signal(false);
  readonly loop = signal(false);
  readonly hide = signal(false);
  readonly edit = signal(false);
  readonly withMoves = signal(false);
  /** The player's own moves, as they were when the dialog opened. */
  readonly moves = signal("");

  readonly view: ReadonlySignal<View> = computed(() => {
    const { player, display } = this.app;
    const mode = this.mode.value;
    const plan = player.plan.value ?? planOf(player.solving.standing.outcome);
    const turn =
      plan && !mode && !this.hide.value
        ? Math.min(Math.trunc(Number(this.turn.value)) || 0, turnsOf(plan))
        : 0;
    return {
      title: this.title.value.trim() || undefined,
      mode,
      // A later solver may find another plan, in which this turn would be something else.
      ...(plan && turn > 0 && { turn, plan: writeMoves(player.board.value.kind, plan) }),
      moves: mode === "play" && this.withMoves.value ? this.moves.value : undefined,
      autoplay: mode !== "play" && this.autoplay.value,
      loop: mode !== "play" && this.loop.value,
      "hide-answer": this.hide.value,
      edit: !mode && this.edit.value,
      theme: this.theme.value,
      lang: this.lang.value,
      base: display.base.value === 0 ? 0 : undefined,
    };
  });

  constructor(private readonly app: App) {}

  /** Starts from what the page shows. */
  reset(): void {
    const { player, workspace } = this.app;
    const view = workspace.view.value;
    const moves = player.mode.value?.moves?.();
    batch(() => {
      this.title.value = view.title ?? "";
      this.turn.value = `${view.turn ?? 0}`;
      this.moves.value = moves ? writeMoves(player.board.value.kind, moves) : "";
      this.withMoves.value = this.moves.value !== "";
      this.setMode(view.mode);
      this.hide.value ||= view["hide-answer"] === true;
    });
  }

  /** A puzzle to play is a challenge, unless the sharer says otherwise. */
  setMode(mode: View["mode"]): void {
    this.mode.value = mode;
    this.hide.value = mode === "play";
  }
}
