// The plan as a list. Only the rows in view exist, so its cost does not grow with the plan.

import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals-core";
import { clamp } from "../board/framing.ts";
import { bind, h } from "./dom.ts";
import type { Playback } from "./playback.ts";
import { isSameStep, type StepContext, stepRow } from "./step-row.ts";
import { number, type PlayerText } from "./text.ts";

/** As in steps.css. */
const ROW_HEIGHT = 36;
const SPARE_ROWS = 4;

/** Browsers cap an element's height. Past this, a pixel of scrolling passes more than one of rows. */
const TALLEST = 8_000_000;

export class Steps {
  readonly element: HTMLElement;
  private readonly list: HTMLElement;
  private readonly spacer = h("div", { class: "rows" });
  private readonly height = signal(0);
  /** How far down the full list the view begins. */
  private readonly offset = signal(0);
  private readonly rows = new Map<number, HTMLElement>();
  private rowsContext?: StepContext;
  /** The scroll position that reveal() asked for, which is too coarse to read the offset back from. */
  private revealedAt?: number;

  constructor(
    private readonly playback: Playback,
    private readonly context: ReadonlySignal<StepContext | undefined>,
    text: ReadonlySignal<PlayerText>,
  ) {
    const label = (): string => text.value.steps;
    const isEmpty = computed(() => !context.value);
    this.list = h(
      "div",
      { role: "listbox", tabindex: 0, "aria-label": label, hidden: () => isEmpty.value },
      this.spacer,
    );
    this.element = h(
      "section",
      { class: "steps" },
      h("h2", {}, label),
      this.list,
      h("p", { class: "none", hidden: () => !isEmpty.value }, () => text.value.noSteps),
    );

    new ResizeObserver(() => {
      this.height.value = this.list.clientHeight;
    }).observe(this.list);
    this.list.addEventListener("scroll", () => {
      if (this.list.scrollTop === this.revealedAt) return;
      this.revealedAt = undefined;
      this.offset.value = this.list.scrollTop * this.stretch;
    });
    this.list.addEventListener("keydown", (event) => this.onKey(event));

    effect(() => {
      this.spacer.style.height = `${Math.min(this.fullHeight, TALLEST)}px`;
      this.list.style.setProperty("--digits", `${number(playback.turns.value).length}`);
    });
    effect(() => {
      const turn = playback.turn.value;
      if (context.value) untracked(() => this.reveal(turn));
    });
    effect(() => this.render());
  }

  private get fullHeight(): number {
    return (this.playback.turns.value + 1) * ROW_HEIGHT;
  }

  private get stretch(): number {
    const height = this.height.value;
    return Math.max(1, (this.fullHeight - height) / (TALLEST - height));
  }

  private reveal(turn: number): void {
    const top = turn * ROW_HEIGHT;
    const offset = Math.min(top, Math.max(this.offset.value, top + ROW_HEIGHT - this.height.value));
    if (offset === this.offset.value) return;
    this.list.scrollTop = offset / this.stretch;
    this.revealedAt = this.list.scrollTop;
    this.offset.value = offset;
  }

  private render(): void {
    const context = this.context.value;
    const { turn, turns } = this.playback;
    const offset = this.offset.value;
    const first = Math.max(0, Math.floor(offset / ROW_HEIGHT) - SPARE_ROWS);
    const last = Math.min(
      turns.value,
      Math.ceil((offset + this.height.value) / ROW_HEIGHT) + SPARE_ROWS,
    );

    for (const [index, row] of this.rows) {
      const isInView = index >= first && index <= last;
      if (isInView && context && isSameStep(context, this.rowsContext, index)) continue;
      row.remove();
      this.rows.delete(index);
    }
    this.rowsContext = context;
    if (!context) return;

    let below: HTMLElement | null = null;
    for (let index = last; index >= first; index--) {
      const row: HTMLElement =
        this.rows.get(index) ?? this.spacer.insertBefore(this.makeRow(context, index), below);
      row.style.top = `${index * ROW_HEIGHT - offset + offset / this.stretch}px`;
      bind(row, { "aria-selected": `${index === turn.value}`, "aria-setsize": turns.value + 1 });
      below = row;
    }
    bind(this.list, { "aria-activedescendant": this.rows.get(turn.value)?.id });
  }

  private makeRow(context: StepContext, turn: number): HTMLElement {
    const row = stepRow(context, turn);
    bind(row, { id: `step-${turn}`, "aria-posinset": turn + 1 });
    row.addEventListener("click", () => this.playback.glideTo(turn));
    this.rows.set(turn, row);
    return row;
  }

  private onKey(event: KeyboardEvent): void {
    const page = clamp(Math.floor(this.height.value / ROW_HEIGHT), 1, 100);
    const all = this.playback.turns.value;
    const jumps: Record<string, number | undefined> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -page,
      PageDown: page,
      Home: -all,
      End: all,
    };
    const by = jumps[event.key];
    if (by === undefined) return;
    event.preventDefault();
    this.playback.step(by);
  }
}
