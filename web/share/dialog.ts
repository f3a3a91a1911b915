// The share dialog, put together.

import css from "inline:share/share.css";
import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { App } from "../app/context.ts";
import { dialog } from "../app/dialog.ts";
import { chosenIn, segmented } from "../app/fields.ts";
import { defineElement } from "../embed/element.ts";
import { inLanguage } from "../player/display.ts";
import { slot } from "../player/dom.ts";
import { adoptStyles } from "../player/styles.ts";
import { Choices } from "./choices.ts";
import { linksTab } from "./links.ts";
import { picturesTab } from "./pictures.ts";
import { sourceTab } from "./source.ts";
import { SHARE_TEXT } from "./text.ts";

const TABS = ["links", "pictures", "source"] as const;
type Tab = (typeof TABS)[number];

function build(app: App): () => void {
  adoptStyles(document, css);
  defineElement(async () => app);
  const text = inLanguage(app.display, SHARE_TEXT);
  const choices = new Choices(app);
  const isOpen = signal(false);
  const tab = signal<Tab>("links");
  const shows = (name: Tab): ReadonlySignal<boolean> =>
    computed(() => isOpen.value && tab.value === name);
  const tabs = {
    links: linksTab(app, choices, text, shows("links")),
    pictures: picturesTab(app, choices, text, shows("pictures")),
    source: sourceTab(app, text, shows("source")),
  };
  const element = dialog(
    app,
    "share",
    () => app.text.value.share,
    segmented(
      {
        label: () => text.value.what,
        values: TABS,
        nameOf: (each) => text.value.tabs[each],
        ...chosenIn(tab),
      },
      "wide",
    ),
    slot(() => tabs[tab.value]),
  );
  element.addEventListener("close", () => {
    isOpen.value = element.open;
  });
  return () => {
    if (element.open) return;
    choices.reset();
    isOpen.value = true;
    element.showModal();
  };
}

let open: (() => void) | undefined;

export function openShare(app: App): void {
  open ??= build(app);
  open();
}
