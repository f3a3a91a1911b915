// One step of a plan, for the eye and for the ear.

import { type Plan, positionAt } from "../api/board.ts";
import type { Cell, Kind, Position } from "../api/types.ts";
import { swingOf } from "../board/robot.ts";
import { h } from "./dom.ts";
import { number, type PlayerText } from "./text.ts";

export interface StepContext {
  kind: Kind;
  plan: Plan;
  text: PlayerText;
  base: number;
}

type Wording = Omit<StepContext, "plan">;

interface Row {
  parts: HTMLElement[];
  spoken: string;
}

const ARROWS = { up: "↑", right: "→", down: "↓", left: "←" };

function directionOf(from: Cell, to: Cell): keyof typeof ARROWS | undefined {
  if (to[0] !== from[0]) return to[0] < from[0] ? "up" : "down";
  if (to[1] !== from[1]) return to[1] < from[1] ? "left" : "right";
  return undefined;
}

export const pair = ([row, column]: Cell, base: number): string =>
  `(${row + base}, ${column + base})`;

function cartsRow({ text, base }: Wording, from: Position | undefined, to: Position): Row {
  const rows = (["red", "blue"] as const).map((cart, index) => {
    const direction = from && directionOf(from[index], to[index]);
    const still = from ? text.parked : text.start;
    const badge = h("b", { class: `badge ${cart}` }, cart[0].toUpperCase());
    const move = h("span", { class: "arrow" }, direction ? ARROWS[direction] : "");
    const where = from && !direction ? h("span", { class: "quiet" }, still) : pair(to[index], base);
    const said = direction ? text.directions[direction] : still;
    return {
      part: h("span", { class: "cart" }, badge, move, where),
      spoken: `${text.pieces[cart]} ${said}, ${text.place(to[index], base)}`,
    };
  });
  return { parts: rows.map((row) => row.part), spoken: rows.map((row) => row.spoken).join("; ") };
}

function robotRow({ text, base }: Wording, from: Position | undefined, to: Position): Row {
  const swing = from && swingOf({ from, to });
  const direction = from && directionOf(from[0], to[0]);
  let move = text.start;
  if (swing) move = text.swing(swing.by > 0);
  else if (direction) move = text.slide(text.directions[direction]);
  const cells = [...to].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return {
    parts: [
      h("span", { class: "move" }, move),
      h("span", { class: "quiet" }, cells.map((cell) => pair(cell, base)).join(" ")),
    ],
    spoken: `${move}, ${cells.map((cell) => text.place(cell, base)).join("; ")}`,
  };
}

export function describeStep(wording: Wording, from: Position | undefined, to: Position): Row {
  return (wording.kind === "carts" ? cartsRow : robotRow)(wording, from, to);
}

/** Whether a turn reads alike in both. While a wall is drawn, most of the rows in view do. */
export function isSameStep(a: StepContext, b: StepContext | undefined, turn: number): boolean {
  if (a.kind !== b?.kind || a.text !== b.text || a.base !== b.base) return false;
  for (let at = 4 * Math.max(0, turn - 1); at < 4 * (turn + 1); at++)
    if (a.plan[at] !== b.plan[at]) return false;
  return true;
}

export function stepRow(context: StepContext, turn: number): HTMLElement {
  const from = turn > 0 ? positionAt(context.plan, turn - 1) : undefined;
  const { parts, spoken } = describeStep(context, from, positionAt(context.plan, turn));
  const seen = [h("span", { class: "turn" }, number(turn)), ...parts];
  for (const part of seen) part.setAttribute("aria-hidden", "true");
  return h(
    "div",
    { role: "option" },
    ...seen,
    h("span", { class: "unseen" }, `${number(turn)}: ${spoken}`),
  );
}
