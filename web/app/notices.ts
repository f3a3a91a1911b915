import { type ReadonlySignal, signal } from "@preact/signals-core";
import { X } from "lucide";
import { isPuzzleError } from "../api/errors.ts";
import type { Display } from "../player/display.ts";
import { button, h } from "../player/dom.ts";
import { sayProblem } from "../player/problems.ts";
import type { AppText } from "./text.ts";

const CONFIRMATION_MS = 2200;

/** A function, so that a notice changes language with the page. */
type Words = () => string;

/** One message at a time, at the foot of the screen. */
export class Notices {
  readonly element: HTMLElement;
  private readonly current = signal<{ tone: "done" | "error"; words: Words } | undefined>(
    undefined,
  );
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly display: Display,
    text: ReadonlySignal<AppText>,
  ) {
    const wordsOf =
      (tone: string): Words =>
      () =>
        this.current.value?.tone === tone ? this.current.value.words() : "";
    this.element = h(
      "div",
      { class: "notice", "data-tone": () => this.current.value?.tone },
      h("p", { "aria-live": "polite" }, wordsOf("done")),
      h("p", { role: "alert" }, wordsOf("error")),
      button({ label: () => text.value.close, icon: X, iconOnly: true }, () => this.clear()),
    );
  }

  confirm(words: Words): void {
    this.clear();
    this.current.value = { tone: "done", words };
    this.timer = setTimeout(() => this.clear(), CONFIRMATION_MS);
  }

  /** Stays until it is closed, or the reader moves on to another board. */
  refuse(words: Words): void {
    this.clear();
    this.current.value = { tone: "error", words };
  }

  /** Says what failed and why. Anything but bad input is a bug, and is thrown on. */
  explain(what: Words, error: unknown): void {
    if (!isPuzzleError(error)) throw error;
    this.refuse(() => `${what()} ${sayProblem(error.problem, this.display)}`);
  }

  clear(): void {
    clearTimeout(this.timer);
    this.current.value = undefined;
  }
}
