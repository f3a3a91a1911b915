// Everything that comes in as text: pasted on the page, dropped on it, or chosen as a file.

import { signal } from "@preact/signals-core";
import type { Pasted } from "../api/bindings.ts";
import { LONGEST_TEXT } from "../api/core.ts";
import { isPuzzleError, type Problem } from "../api/errors.ts";
import { type View, viewInLink } from "../player/view.ts";
import { textOf } from "./board-file.ts";
import type { App } from "./context.ts";
import { opener } from "./dialog.ts";
import { intakeDialog } from "./intake-dialog.ts";

/** In JavaScript, Python, C++ or Java. */
const DEFINES_SOLUTION =
  /\b(def|function|int|long|auto|Integer)\s+solution\s*\(|\bsolution\s*=\s*(function|async|lambda|\(|\w+\s*=>)/;

/** A text that needs the reader to say what is to be done with it. */
export interface Held {
  text: string;
  boards: Pasted[];
  problem?: Problem | "unreadable-file";
  isSolution?: boolean;
}

export class Intake {
  readonly held = signal<Held>({ text: "", boards: [] });
  readonly open: () => void;

  constructor(private readonly app: App) {
    this.open = opener(() => intakeDialog(app, this));
    const isField = (event: Event): boolean =>
      event
        .composedPath()
        .some(
          (node) =>
            node instanceof HTMLElement &&
            (node.isContentEditable ||
              node.matches("textarea, input:not([type=range], [type=checkbox])")),
        );
    const receive = (event: Event, data: DataTransfer | null): void => {
      const [text, file] = [data?.getData("text/plain"), data?.files[0]];
      // A spreadsheet puts a picture of its cells beside their text.
      const isFile = file && (event.type === "drop" || !text);
      if (event.defaultPrevented || (!isFile && (!text || isField(event)))) return;
      event.preventDefault();
      if (isFile) void this.takeFile(file);
      else this.take(text ?? "");
    };
    addEventListener("paste", (event) => receive(event, event.clipboardData));
    addEventListener("drop", (event) => receive(event, event.dataTransfer));
    addEventListener("dragover", (event) => isField(event) || event.preventDefault());
  }

  take(text: string): void {
    const held: Held = {
      text,
      boards: [],
      isSolution: text.length < 1e6 && DEFINES_SOLUTION.test(text),
    };
    try {
      held.boards = this.app.core.parse(text);
    } catch (error) {
      if (!isPuzzleError(error)) throw error;
      held.problem = error.problem;
    }
    if (held.boards.length === 1 && !held.isSolution)
      this.choose(held.boards[0], /^\S+#\S+$/.test(text.trim()) ? viewInLink(text.trim()) : {});
    else this.hold(held);
  }

  async takeFile(file: File): Promise<void> {
    const isTooLong = file.size > LONGEST_TEXT;
    const contents = isTooLong ? undefined : await file.arrayBuffer().catch(() => undefined);
    if (contents) this.take(textOf(new Uint8Array(contents)));
    else
      this.hold({
        text: "",
        boards: [],
        problem: isTooLong ? { code: "text-too-long" } : "unreadable-file",
      });
  }

  choose({ board, expected }: Pasted, view: View = {}): void {
    for (const open of document.querySelectorAll("dialog")) open.close();
    this.app.workspace.adopt(board, { mode: undefined, ...view }, expected);
  }

  private hold(held: Held): void {
    this.held.value = held;
    this.open();
  }
}
