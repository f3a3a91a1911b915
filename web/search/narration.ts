import type { ReadonlySignal } from "@preact/signals-core";
import { type Board, turnsOf } from "../api/board.ts";
import type { TraceEvent, TraceView } from "../api/lab-bindings.ts";
import type { Player } from "../player/player.ts";
import { sayRefusal } from "../player/rule-text.ts";
import { pair } from "../player/step-row.ts";
import { number } from "../player/text.ts";
import type { Exploration } from "./exploration.ts";
import { distanceIn } from "./poses.ts";
import type { SearchText } from "./text.ts";

/** What every part of search mode is built from. */
export interface Tour {
  player: Player;
  exploration: Exploration;
  text: ReadonlySignal<SearchText>;
}

/** The carts' depth, or the distance of the robot's pose in hand. */
export function levelOf(board: Board, view: TraceView): number {
  return view.line ? Math.max(0, turnsOf(view.line)) : distanceIn(board, view);
}

export function sayEvent({ player, text }: Tour, board: Board, view: TraceView): string {
  const { language, base } = player.options.display;
  const { event, to, verdict } = view;
  if (verdict) return sayRefusal(board.kind, { to, verdict }, language.value, base.value);
  return (
    text.value.events[board.kind][event]?.(
      number(levelOf(board, view) + Number(event === "queue")),
    ) ?? ""
  );
}

/** The name of one of the twelve moves, which come in the order of robot::candidateMove. */
export function nameMove({ player, text }: Tour, { from }: TraceEvent, index: number): string {
  const words = player.text.value;
  if (index < 4) return words.slide(Object.values(words.directions)[index]);
  return text.value.swing(
    pair(from[index < 8 ? 0 : 1], player.options.display.base.value),
    text.value.sides[index % 4],
  );
}
