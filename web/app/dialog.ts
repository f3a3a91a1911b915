import { X } from "lucide";
import { button, type Child, h } from "../player/dom.ts";
import type { App } from "./context.ts";

/** A modal sheet, closed until showModal(). */
export function dialog(
  { text }: App,
  name: string,
  title: () => string,
  ...content: Child[]
): HTMLDialogElement {
  const close = button({ label: () => text.value.close, icon: X, iconOnly: true }, () =>
    element.close(),
  );
  const element = h(
    "dialog",
    { class: name, "aria-labelledby": `${name}-title` },
    h("div", { class: "dialog-head" }, h("h2", { id: `${name}-title` }, title), close),
    h("div", { class: "dialog-body" }, ...content),
  );
  // The children fill the dialog, so a press on the dialog itself is a press on its backdrop.
  // Both ends of the click must be there, or selecting text past the edge would close it.
  let isPressOutside = false;
  element.addEventListener("pointerdown", (event) => {
    isPressOutside = event.target === element;
  });
  element.addEventListener("click", (event) => {
    if (isPressOutside && event.target === element) element.close();
  });
  return document.body.appendChild(element);
}

/** Builds a dialog when it is first opened. */
export function opener(build: () => HTMLDialogElement): () => void {
  let element: HTMLDialogElement | undefined;
  return () => {
    element ??= build();
    if (!element.open) element.showModal();
  };
}
