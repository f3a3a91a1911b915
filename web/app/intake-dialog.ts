// Where a text is typed or mended, and where one of its boards is picked.

import { effect } from "@preact/signals-core";
import { Bug, FolderOpen } from "lucide";
import { button, h, slot } from "../player/dom.ts";
import { sayProblem } from "../player/problems.ts";
import { number } from "../player/text.ts";
import type { App } from "./context.ts";
import { dialog } from "./dialog.ts";
import { boardCard } from "./gallery.ts";
import type { Intake } from "./intake.ts";

const BOARDS_SHOWN = 60;
/** A text area with more would freeze the page. */
const LONGEST_SHOWN = 500_000;

export function intakeDialog(app: App, intake: Intake): HTMLDialogElement {
  const { text, display } = app;
  const { held } = intake;
  const field = h("textarea", {
    class: "code",
    rows: 7,
    spellcheck: "false",
    "aria-label": () => text.value.pasteHere,
    placeholder: "[[1, 4], [0, 0], [2, 3]]",
  });
  const isCut = (): boolean => held.value.text.length > LONGEST_SHOWN;
  effect(() => {
    field.value = held.value.text.slice(0, LONGEST_SHOWN);
    field.readOnly = isCut();
  });
  field.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain");
    if (!pasted || (field.value !== "" && !isCut())) return;
    event.preventDefault();
    intake.take(pasted);
  });

  const picker = h("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) void intake.takeFile(file);
    // Or choosing the same file again would be no change.
    picker.value = "";
  });

  const complaint = (): string => {
    const { problem, isSolution } = held.value;
    if (!problem || isSolution) return "";
    return problem === "unreadable-file" ? text.value.unreadableFile : sayProblem(problem, display);
  };
  const cards = (): HTMLElement[] =>
    held.value.boards.slice(0, BOARDS_SHOWN).map((pasted) => {
      const { board, expected } = pasted;
      const note = (): string =>
        expected === undefined
          ? text.value.kinds[board.kind]
          : text.value.expects(number(expected));
      return boardCard(
        app,
        board,
        () => `${board.rows}×${board.columns}`,
        note,
        () => intake.choose(pasted),
      );
    });
  const check = (): void => {
    element.close();
    app.openChecker(held.value.text);
  };
  const element = dialog(
    app,
    "intake",
    () => text.value.paste,
    h(
      "div",
      { class: "aside offer", hidden: () => !held.value.isSolution },
      h("p", {}, () => text.value.isSolution),
      button(
        { label: () => text.value.checkIt, icon: Bug, attributes: { class: "primary" } },
        check,
      ),
    ),
    h("h3", { hidden: () => held.value.boards.length === 0 }, () =>
      text.value.pickOne(held.value.boards.length, BOARDS_SHOWN),
    ),
    h("div", { class: "examples" }, slot(cards)),
    h("p", { class: "note" }, () => (isCut() ? text.value.onlyTheStart : text.value.pasteHere)),
    field,
    h("p", { class: "complaint", role: "alert" }, complaint),
    h(
      "div",
      { class: "buttons" },
      button(
        { label: () => text.value.openFile, icon: FolderOpen, attributes: { class: "outlined" } },
        () => picker.click(),
      ),
      button(
        {
          label: () => text.value.read,
          attributes: { class: () => (held.value.isSolution ? "outlined" : "primary") },
        },
        () => intake.take(isCut() ? held.value.text : field.value),
      ),
      picker,
    ),
  );
  return element;
}
