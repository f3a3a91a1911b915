// The share dialog's first tab: the options, a live preview, and what to paste where.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import { LONGEST_SAFE_LINK } from "../app/address.ts";
import type { App } from "../app/context.ts";
import { saveBoardButton } from "../app/copy-link.ts";
import { chosenIn, dropdown, labelled, readout, textField } from "../app/fields.ts";
import { folderOf, homeFor, isLocal } from "../app/home.ts";
import { recall, remember } from "../app/storage.ts";
import { copyButton } from "../app/transfer.ts";
import { bind, checkbox, h, slot } from "../player/dom.ts";
import { number } from "../player/text.ts";
import { fragmentOf, LONGEST_TITLE } from "../player/view.ts";
import type { Choices } from "./choices.ts";
import { snippetsOf } from "./snippets.ts";
import type { ShareText } from "./text.ts";

type Words = ReadonlySignal<ShareText>;

function options(app: App, choices: Choices, text: Words): HTMLElement {
  const { mode } = choices;
  const when = (isShown: () => boolean, element: HTMLElement): HTMLElement => {
    bind(element, { hidden: () => !isShown() });
    return element;
  };
  const plays = (): boolean => mode.value !== "play";
  return h(
    "div",
    { class: "stack" },
    labelled(() => text.value.title, textField(choices.title, { maxlength: LONGEST_TITLE })),
    h(
      "div",
      { class: "fields" },
      dropdown({
        label: () => text.value.opensIn,
        values: [undefined, "play", "search"] as const,
        nameOf: (each) => app.text.value.modes[each ?? "watch"],
        current: () => mode.value,
        choose: (each) => choices.setMode(each),
      }),
      when(
        () => !mode.value && !choices.hide.value,
        labelled(() => text.value.turn, textField(choices.turn, { type: "number", min: 0 })),
      ),
      dropdown({
        label: () => text.value.theme,
        values: [undefined, "light", "dark"] as const,
        nameOf: (each) => (each ? text.value.themes[each] : text.value.readers),
        ...chosenIn(choices.theme),
      }),
      dropdown({
        label: () => text.value.language,
        values: [undefined, "ko", "en"] as const,
        nameOf: (each) => (each ? { ko: "한국어", en: "English" }[each] : text.value.readers),
        ...chosenIn(choices.lang),
      }),
    ),
    h(
      "div",
      { class: "checks" },
      when(
        plays,
        checkbox(() => text.value.autoplay, choices.autoplay),
      ),
      when(
        plays,
        checkbox(() => text.value.loop, choices.loop),
      ),
      checkbox(() => text.value.hide, choices.hide),
      when(
        () => !mode.value,
        checkbox(() => text.value.edit, choices.edit),
      ),
      when(
        () => !plays() && choices.moves.value !== "",
        checkbox(() => text.value.withMoves, choices.withMoves),
      ),
    ),
  );
}

export function linksTab(
  app: App,
  choices: Choices,
  text: Words,
  isShown: ReadonlySignal<boolean>,
): HTMLElement {
  const { workspace, display } = app;
  const address = signal(recall("address") ?? "");
  const code = computed(() => workspace.draft.value.code.value);
  const snippets = computed(() =>
    snippetsOf({
      home: homeFor(address.value),
      board: app.player.board.value,
      code: code.value,
      view: choices.view.value,
    }),
  );

  const preview = document.createElement("tandem-puzzle");
  effect(() => {
    const { view } = choices;
    if (!isShown.value) return;
    preview.setAttribute(
      "puzzle",
      `#${fragmentOf(code.value, { ...view.value, theme: view.value.theme ?? display.theme.value, lang: view.value.lang ?? display.language.value })}`,
    );
  });

  const rows = (["link", "frame", "script", "embed", "markdown"] as const).map((name) => {
    const words = (part: number) => (): string => text.value.snippets[name][part];
    const field = readout("input", words(0), () => snippets.value[name]);
    return h(
      "div",
      { class: "snippet" },
      h("p", { class: "note" }, h("b", {}, words(0)), " ", words(1)),
      field,
      copyButton(app, words(0), () => snippets.value[name], field),
    );
  });
  const addressField = textField(address, {
    type: "url",
    placeholder: "https://example.github.io/tandem/",
  });
  addressField.addEventListener("input", () => remember("address", addressField.value));
  const local = h(
    "div",
    {
      class: "local stack",
      hidden: !isLocal(),
      "data-is-set": () => folderOf(address.value) !== undefined,
    },
    h("p", {}, () => text.value.isLocal),
    labelled(() => text.value.address, addressField),
    h(
      "p",
      {
        class: "note",
        hidden: () => address.value === "" || folderOf(address.value) !== undefined,
      },
      () => text.value.badAddress,
    ),
  );
  const long = h(
    "div",
    { class: "local stack", hidden: () => snippets.value.link.length <= LONGEST_SAFE_LINK },
    h("p", {}, () => app.text.value.longLink(number(snippets.value.link.length))),
    saveBoardButton(app, "outlined"),
  );
  return h(
    "div",
    { class: "columns" },
    h(
      "div",
      { class: "stack" },
      h(
        "section",
        { "aria-label": () => text.value.preview },
        slot(() => (isShown.value ? preview : undefined)),
      ),
      options(app, choices, text),
    ),
    h("div", { class: "stack" }, local, long, ...rows),
  );
}
