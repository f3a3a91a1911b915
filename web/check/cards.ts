// A finding with its board. Cards are built anew when the report or the language changes.

import { type Board, positionAt } from "../api/board.ts";
import type { Diagnosis } from "../api/lab-bindings.ts";
import type { App } from "../app/context.ts";
import { readout } from "../app/fields.ts";
import { copyButton } from "../app/transfer.ts";
import { drawGhost, refusedMove } from "../board/marks.ts";
import type { Scene } from "../board/scene.ts";
import { button, type Child, h } from "../player/dom.ts";
import { writeMoves } from "../player/moves.ts";
import { sayRefusal } from "../player/rule-text.ts";
import { describeStep } from "../player/step-row.ts";
import { number } from "../player/text.ts";
import { thumbnail } from "../player/thumbnail.ts";
import type { View } from "../player/view.ts";
import { sayMistake } from "./mistake-text.ts";
import type { Report, Tried } from "./report.ts";
import type { CheckText } from "./text.ts";

export interface Desk {
  app: App;
  text: CheckText;
  /** Leaves the checker for the playground. */
  open(board: Board, view?: View): void;
  showLine(line: number): void;
}

function card({ app }: Desk, scene: Scene, beside: Child[], below: Child[] = []): HTMLElement {
  return h(
    "section",
    { class: "finding" },
    thumbnail(app.display, () => scene),
    h("div", { class: "about" }, ...beside),
    h("div", { class: "more" }, ...below),
  );
}

export function sizeOf({ rows, columns }: Board): string {
  return `${rows}×${columns}`;
}

export function lineButton(desk: Desk, line: number | undefined): Child {
  return line
    ? button({ label: () => desk.text.line(line), attributes: { class: "inline" } }, () =>
        desk.showLine(line),
      )
    : "";
}

export function printed({ text }: Desk, { reply }: Tried): Child {
  if (!reply.output) return "";
  return h(
    "details",
    {},
    h("summary", {}, text.printed),
    h("pre", { tabindex: 0 }, reply.output + (reply.isFlooded ? `\n${text.cutShort}` : "")),
  );
}

function testCase({ app, text }: Desk, { board, expected }: Tried): HTMLElement {
  const grid = JSON.stringify(app.core.write(board).grid).replaceAll(",", ", ");
  const row = (name: string, value: string): Child[] => {
    const field = readout(
      "input",
      () => name,
      () => value,
    );
    return [
      h("span", {}, name),
      field,
      copyButton(
        app,
        () => name,
        () => value,
        field,
      ),
    ];
  };
  return h(
    "details",
    {},
    h("summary", {}, text.forJudge),
    h(
      "div",
      { class: "test-case" },
      ...row(text.input, grid),
      ...row(text.expected, `${expected}`),
    ),
  );
}

export function failureCard(desk: Desk, failure: Report["failures"][number]): HTMLElement {
  const { text } = desk;
  const { board, expected, reply, kind } = failure;
  const fact = (name: string, value: string): HTMLElement =>
    h("div", {}, h("dt", {}, name), h("dd", {}, value));
  const about = [
    h("h4", {}, `${text.kinds[kind]} · ${sizeOf(board)}`),
    h(
      "dl",
      {},
      fact(text.expected, number(expected)),
      kind === "error" ? "" : fact(text.returned, reply.detail ?? ""),
    ),
    kind === "error"
      ? h("p", { class: "error" }, lineButton(desk, reply.line), reply.detail ?? "")
      : "",
    failure.isMinimal ? h("p", { class: "note" }, text.smallest) : "",
    button({ label: () => text.open, attributes: { class: "outlined" } }, () => desk.open(board)),
  ];
  return card(desk, { board, time: 0 }, about, [printed(desk, failure), testCase(desk, failure)]);
}

export function diagnosisCard(desk: Desk, { mistake, board, evidence }: Diagnosis): HTMLElement {
  const { app, text } = desk;
  const [language, base] = [app.display.language.value, app.display.base.value];
  const about: Child[] = [
    h("h4", {}, text.likely),
    h("p", {}, h("b", {}, sayMistake(mistake, language))),
  ];
  const matches = h("p", { class: "note" }, text.matches);
  if (!evidence) return card(desk, { board, time: 0 }, about, [matches]);

  const { plan, turn, isAllowed } = evidence;
  const [from, to] = [positionAt(plan, turn - 1), positionAt(plan, turn)];
  const before = plan.slice(0, 4 * turn);
  const verdict = isAllowed ? app.core.findFoul(board, plan) : undefined;
  const marks: Partial<Scene> = verdict
    ? refusedMove(board, from, to, verdict.cell)
    : { over: (brush) => drawGhost(brush, board.kind, from, to) };
  const step = describeStep(
    { kind: board.kind, text: app.player.text.value, base },
    from,
    to,
  ).spoken;
  const words = verdict
    ? text.allows(turn, sayRefusal(board.kind, { to, verdict }, language, base))
    : text.misses(turn, step);
  const moves = writeMoves(board.kind, plan);
  const view: View = verdict ? { mode: "play", moves } : { plan: moves, turn };
  about.push(
    h("p", {}, words),
    button({ label: () => text.showMove, attributes: { class: "outlined" } }, () =>
      desk.open(board, view),
    ),
  );
  return card(desk, { board, plan: before, time: turn - 1, ...marks }, about, [matches]);
}
