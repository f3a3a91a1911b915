import type { Board } from "../api/board.ts";
import type { TraceView } from "../api/lab-bindings.ts";
import type { Reel } from "../player/mode.ts";
import { number } from "../player/text.ts";
import { levelOf, nameMove, sayEvent, type Tour } from "./narration.ts";
import { layerScene, sceneOf } from "./picture.ts";
import { MOVES_A_POSE } from "./poses.ts";

/** A reel whose turn `n` is the search's step `stepAt(n)`. */
function reelOf(
  tour: Tour,
  board: Board,
  about: Omit<Reel, "frameAt" | "isSmooth">,
  stepAt: (turn: number) => number,
  caption: (view: TraceView, turn: number) => string,
): Reel {
  const frameAt: Reel["frameAt"] = (time) => {
    const turn = Math.floor(time);
    const view = tour.exploration.viewAt(stepAt(turn));
    return view
      ? { scene: sceneOf(board, view), caption: caption(view, turn) }
      : { scene: { board, time: 0 }, caption: "" };
  };
  return { ...about, isSmooth: false, frameAt };
}

export function reelsOf(tour: Tour): Reel[] {
  const { exploration } = tour;
  const [board, now, total, text] = [
    exploration.board.value,
    exploration.view.value,
    exploration.total.value,
    tour.text.value,
  ];
  if (!board || !now || !total) return [];
  const say = (view: TraceView): string => sayEvent(tour, board, view);
  const steps = (label: string, turns: number): Reel =>
    reelOf(tour, board, { name: "search", label, turns, current: now.step }, (turn) => turn, say);
  const reels = [
    ...(now.step > 0 ? [steps(text.search, now.step)] : []),
    ...(total.isDone || now.step === 0 ? [steps(text.wholeSearch, Math.min(total.step, 1e6))] : []),
  ];
  const { distances } = total;
  if (!distances) return reels;

  const last = levelOf(board, total);
  const layers: Reel = {
    name: "layers",
    label: text.layers,
    turns: last,
    current: levelOf(board, now),
    isSmooth: false,
    frameAt: (time) => ({
      scene: layerScene(board, distances, Math.floor(time)),
      caption: `${text.distance} ${number(Math.floor(time))}`,
    }),
  };
  const taken = Math.max(1, now.step - (now.tried?.length ?? 0));
  const moves = reelOf(
    tour,
    board,
    {
      name: "twelve-moves",
      label: text.moves,
      turns: MOVES_A_POSE - 1,
      current: Math.max(0, now.step - taken - 1),
      firstNumber: 1,
    },
    (turn) => taken + 1 + turn,
    (view, turn) => `${nameMove(tour, view, turn)}. ${say(view)}`,
  );
  return now.isDone ? [layers, ...reels] : [layers, moves, ...reels];
}
