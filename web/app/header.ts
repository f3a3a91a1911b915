import { BookOpen, LayoutGrid, Moon, Sun } from "lucide";
import { button, h } from "../player/dom.ts";
import type { App } from "./context.ts";
import { opener } from "./dialog.ts";
import { gallery } from "./gallery.ts";
import { rules } from "./rules.ts";
import { shareButton } from "./share.ts";

function puzzleSwitch({ text, workspace }: App): HTMLElement {
  const choices = (["carts", "robot"] as const).map((kind) =>
    button(
      { label: () => text.value.kinds[kind], pressed: () => workspace.kind.value === kind },
      () => workspace.switchTo(kind),
    ),
  );
  return h(
    "div",
    { class: "segmented kinds", role: "group", "aria-label": () => text.value.puzzles },
    ...choices,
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
  return h("header", {}, brand, puzzleSwitch(app), menu(app), shareButton(app));
}
