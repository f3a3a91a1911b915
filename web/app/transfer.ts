// Getting things out of the page: to the clipboard, and to a file.

import { signal } from "@preact/signals-core";
import { Check, Copy } from "lucide";
import { button, h } from "../player/dom.ts";
import type { App } from "./context.ts";

const CONFIRMATION_MS = 1600;

export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Where copying is refused, it selects `shown` for the reader to copy, and says so. */
export function copyButton(
  { text }: Pick<App, "text">,
  name: () => string,
  contents: () => string,
  shown: HTMLInputElement | HTMLTextAreaElement,
): HTMLElement {
  const state = signal<"copy" | "copiedShort" | "copyByHand">("copy");
  const run = async (): Promise<void> => {
    const isCopied = await copy(contents());
    state.value = isCopied ? "copiedShort" : "copyByHand";
    if (!isCopied) {
      shown.value = contents();
      shown.select();
    }
    setTimeout(
      () => {
        state.value = "copy";
      },
      (isCopied ? 1 : 3) * CONFIRMATION_MS,
    );
  };
  const label = (): string => text.value[state.value];
  const attributes = {
    class: "outlined",
    "aria-label": () => `${label()}: ${name()}`,
    "aria-live": "polite",
  };
  return button(
    { label, icon: () => (state.value === "copiedShort" ? Check : Copy), attributes },
    () => void run(),
  );
}
