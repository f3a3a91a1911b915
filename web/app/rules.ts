import { effect } from "@preact/signals-core";
import { ExternalLink } from "lucide";
import type { Kind } from "../api/types.ts";
import { inLanguage } from "../player/display.ts";
import { h, icon } from "../player/dom.ts";
import type { App } from "./context.ts";
import { dialog } from "./dialog.ts";
import { RULES_TEXT } from "./rules-text.ts";

const PROBLEMS = { carts: 250134, robot: 60063 };
const LESSONS = "https://school.programmers.co.kr/learn/courses/30/lessons";

export function rules(app: App): HTMLDialogElement {
  const words = inLanguage(app.display, RULES_TEXT);
  const section = (kind: Kind): HTMLElement =>
    h(
      "section",
      {},
      h("h3", {}, () => app.text.value.kinds[kind]),
      h("ul", {}, ...words.value[kind].map((_, at) => h("li", {}, () => words.value[kind][at]))),
      h(
        "a",
        { href: `${LESSONS}/${PROBLEMS[kind]}`, target: "_blank", rel: "noreferrer" },
        () => words.value.problem(PROBLEMS[kind]),
        icon(ExternalLink),
      ),
    );

  const [carts, robot] = [section("carts"), section("robot")];
  const puzzles = h("div");
  effect(() =>
    puzzles.append(...(app.workspace.kind.value === "carts" ? [carts, robot] : [robot, carts])),
  );

  const shortcuts = words.value.shortcuts.flatMap((_, at) => [
    h("dt", {}, () => words.value.shortcuts[at][0]),
    h("dd", {}, () => words.value.shortcuts[at][1]),
  ]);
  return dialog(
    app,
    "rules",
    () => app.text.value.rules,
    puzzles,
    h("h3", {}, () => words.value.controls),
    h("dl", {}, ...shortcuts),
  );
}
