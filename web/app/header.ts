import { BookOpen, LayoutGrid, Moon, Share2, Sun } from "lucide";
import { button, h } from "../player/dom.ts";
import type { App } from "./context.ts";
import { copyLinkButton } from "./copy-link.ts";
import { opener } from "./dialog.ts";
import { segmented } from "./fields.ts";
import { gallery } from "./gallery.ts";
import { rules } from "./rules.ts";

function puzzleSwitch({ text, workspace }: App): HTMLElement {
  return segmented(
    {
      label: () => text.value.puzzles,
      values: ["carts", "robot"] as const,
      nameOf: (kind) => text.value.kinds[kind],
      current: () => workspace.kind.value,
      choose: (kind) => workspace.switchTo(kind),
    },
    "kinds",
  );
}

function menu(app: App): HTMLElement {
  const { display, preferences, text } = app;
  const otherLanguage = (): "en" | "ko" => (display.language.value === "ko" ? "en" : "ko");
  const otherTheme = (): "light" | "dark" => (display.theme.value === "dark" ? "light" : "dark");
  return h(
    "div",
    { class: "menu" },
    button(
      { label: () => text.value.examples, icon: LayoutGrid },
      opener(() => gallery(app)),
    ),
    button(
      { label: () => text.value.rules, icon: BookOpen },
      opener(() => rules(app)),
    ),
    button({ label: () => text.value.otherLanguage, attributes: { lang: otherLanguage } }, () =>
      preferences.language.choose(otherLanguage()),
    ),
    button(
      {
        label: () => text.value.themes[otherTheme()],
        icon: () => (otherTheme() === "dark" ? Moon : Sun),
        iconOnly: true,
      },
      () => preferences.theme.choose(otherTheme()),
    ),
  );
}

export function header(app: App): HTMLElement {
  const brand = h("h1", {}, h("span", { class: "mark" }), "Tandem");
  const share = button(
    { label: () => app.text.value.share, icon: Share2, attributes: { class: "outlined" } },
    app.openShare,
  );
  return h(
    "header",
    {},
    brand,
    puzzleSwitch(app),
    menu(app),
    h("div", { class: "sharing" }, copyLinkButton(app), share),
  );
}
