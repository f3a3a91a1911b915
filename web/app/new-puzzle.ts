import { signal } from "@preact/signals-core";
import { CalendarDays, Sparkles } from "lucide";
import { isPuzzleError } from "../api/errors.ts";
import { DIFFICULTIES, generate } from "../api/generate.ts";
import type { Difficulty, GenerateOptions } from "../api/types.ts";
import { loadPart } from "../parts/load.ts";
import { button, h } from "../player/dom.ts";
import { sayProblem } from "../player/problems.ts";
import type { App } from "./context.ts";
import { dailyRequest } from "./daily.ts";
import { dialog } from "./dialog.ts";
import { chosenIn, dropdown, segmented } from "./fields.ts";

const SIDES = Array.from({ length: 18 }, (_, at) => at + 3);

export function newPuzzle(app: App): HTMLDialogElement {
  const { text, workspace, display } = app;
  const { kind } = workspace;
  const sizes = { carts: [signal(4), signal(4)], robot: [signal(6), signal(6)] };
  const difficulty = signal<Difficulty>("medium");
  const complaint = signal<() => string>(() => "");

  const make = async (request: GenerateOptions, title?: string): Promise<void> => {
    try {
      const lab = await (await loadPart("lab")).sharedLab();
      workspace.adopt(generate(lab.bindings, request), {
        mode: "play",
        "hide-answer": true,
        title,
      });
      complaint.value = () => "";
      element.close();
    } catch (error) {
      complaint.value = () =>
        isPuzzleError(error) ? sayProblem(error.problem, display) : app.player.text.value.notLoaded;
    }
  };
  const makeAny = (): void => {
    const [rows, columns] = sizes[kind.value].map((side) => side.value);
    void make({
      kind: kind.value,
      rows,
      columns,
      difficulty: difficulty.value,
      seed: Math.random(),
    });
  };
  const makeDaily = (): void => {
    const today = new Date();
    void make(
      dailyRequest(kind.value, today),
      `${text.value.daily} · ${today.toLocaleDateString(display.language.value, { dateStyle: "long" })}`,
    );
  };
  const side = (at: number): HTMLElement =>
    dropdown({
      label: () => text.value.sides[at],
      values: SIDES,
      nameOf: String,
      current: () => sizes[kind.value][at].value,
      choose(value) {
        sizes[kind.value][at].value = value;
      },
    });

  const element = dialog(
    app,
    "new-puzzle",
    () => `${text.value.newPuzzle}: ${text.value.kinds[kind.value]}`,
    h("div", { class: "fields" }, side(0), side(1)),
    segmented(
      {
        label: () => text.value.difficulty,
        values: DIFFICULTIES,
        nameOf: (each) => text.value.difficulties[each],
        ...chosenIn(difficulty),
      },
      "wide",
    ),
    h("p", { class: "note two-lines" }, () => text.value.meanings[kind.value][difficulty.value]),
    h("p", { class: "complaint", role: "alert" }, () => complaint.value()),
    h(
      "div",
      { class: "buttons" },
      button(
        { label: () => text.value.daily, icon: CalendarDays, attributes: { class: "outlined" } },
        makeDaily,
      ),
      button(
        { label: () => text.value.make, icon: Sparkles, attributes: { class: "primary" } },
        makeAny,
      ),
    ),
  );
  return element;
}
