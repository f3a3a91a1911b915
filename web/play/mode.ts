// Play mode, put together.

import css from "inline:play/play.css";
import { computed, effect, untracked } from "@preact/signals-core";
import { isSameCell, type Plan, toPlan, turnsOf } from "../api/board.ts";
import { type Brush, disc, faded, strokePath } from "../board/brush.ts";
import { chevron, drawGhost, refusedMove } from "../board/marks.ts";
import { centreOf, pieceSize, type Scene } from "../board/scene.ts";
import { inLanguage } from "../player/display.ts";
import type { CreateMode, Reel } from "../player/mode.ts";
import { readMoves } from "../player/moves.ts";
import { Playback } from "../player/playback.ts";
import { adoptStyles } from "../player/styles.ts";
import { number } from "../player/text.ts";
import { Coach } from "./coach.ts";
import { controls, sayRefused } from "./controls.ts";
import { Game } from "./game.ts";
import { listenToPlayer } from "./input.ts";
import { panel } from "./panel.ts";
import type { Session } from "./session.ts";
import { type Action, Steering } from "./steering.ts";
import { PLAY_TEXT } from "./text.ts";

/** An arrowhead for a step or a slide, and a ring for where an end would swing to. */
function drawMark(brush: Brush, { mark, heading, mover }: Action, isCarts: boolean): void {
  const { frame, palette } = brush;
  const size = pieceSize(frame);
  const colour = isCarts ? [palette.red, palette.blue][mover ?? 0] : palette.robot;
  const at = centreOf(frame, ...mark);
  if (!isCarts && mover !== undefined) {
    disc(brush, at, 0.11 * size, faded(colour, 0.15));
    strokePath(brush, 0.035 * size, colour);
    return;
  }
  disc(brush, at, 0.125 * size, palette.paper);
  const tip = { x: at.x + 0.045 * size * heading[1], y: at.y + 0.045 * size * heading[0] };
  chevron(brush, tip, Math.atan2(heading[0], heading[1]), 0.1 * size, colour);
}

function refusalMarks({ game }: Session): Partial<Scene> {
  const refusal = game.refusal.value;
  return refusal
    ? refusedMove(game.board.value, game.at.value, refusal.to, refusal.verdict.cell)
    : {};
}

function sceneOf(session: Session, time: number): Scene {
  const { game, steering } = session;
  const scene = { board: game.board.value, plan: game.line.value, time };
  if (time !== game.turn.value) return scene;

  const { kind } = scene.board;
  const [from, hint, refused] = [game.at.value, session.coach.hint.value, refusalMarks(session)];
  const ghost =
    steering.aimedAt.value ??
    steering.halfway.value ??
    (hint?.type === "move" ? hint.to : undefined);
  const isOffered = ({ isLegal, mover = 0 }: Action): boolean =>
    isLegal && (kind === "robot" || steering.awaits(mover));
  // The outline of a move takes the place of the marks.
  const marks = steering.actions.value.filter(
    (action) =>
      isOffered(action) &&
      !(ghost && kind === "robot") &&
      !isSameCell(
        action.to[action.mover ?? 0],
        (game.refusal.value?.to ?? ghost ?? from)[action.mover ?? 0],
      ),
  );
  const over = (brush: Brush): void => {
    for (const action of marks) drawMark(brush, action, kind === "carts");
    if (refused.over) refused.over(brush);
    else if (ghost) drawGhost(brush, kind, from, ghost);
  };
  return { ...scene, ...refused, over };
}

function reelsOf(session: Session): Reel[] {
  const { game, player } = session;
  const [board, plan, turns] = [game.board.value, toPlan(game.played.value), game.turn.value];
  const progress = (time: number): string =>
    player.text.value.progress(number(Math.ceil(time)), number(turns));
  const own: Reel = {
    name: "moves",
    label: session.text.value.ownMoves,
    turns,
    current: turns,
    isSmooth: true,
    frameAt: (time) => ({ scene: { board, plan, time }, caption: progress(time) }),
  };
  const [rule, marks] = [sayRefused(session), refusalMarks(session)];
  if (!rule) return [own];
  const refused: Reel = {
    ...own,
    name: "refused",
    label: session.text.value.refusedMove,
    turns: turns + 1,
    current: turns + 1,
    frameAt: (time) =>
      time <= turns
        ? own.frameAt(time)
        : { scene: { board, plan, time: turns, ...marks }, caption: rule },
  };
  return [refused, own];
}

export const createMode: CreateMode = async (player, isActive) => {
  const { core, solver, display, root, isAwake } = player.options;
  adoptStyles(root, css);
  const game = new Game(core, player.board.value);
  const steering = new Steering(game);
  const session = {
    player,
    game,
    steering,
    coach: new Coach(solver, game, isActive),
    text: inLanguage(display, PLAY_TEXT),
  };
  const playback = new Playback({
    length: computed(() => turnsOf(game.line.value)),
    jumps: display.reducedMotion,
    isAwake,
  });

  // A game waits while another mode is in front, and only a new board or new moves end it.
  const written = player.option("moves");
  let begun: unknown[] = [];
  effect(() => {
    const [board, moves] = [player.board.value, written.value];
    if (!isActive.value || (board === begun[0] && moves === begun[1])) return;
    begun = [board, moves];
    untracked(() => {
      game.begin(board, moves ? readMoves(board, moves) : undefined);
      playback.seek(game.turn.value);
    });
  });
  effect(() => {
    const turn = game.turn.value;
    untracked(() => playback.glideTo(turn));
  });
  listenToPlayer(player.stage, game, steering, isActive);

  const moves = (): Plan =>
    toPlan([...game.played.value, ...(game.refusal.value ? [game.refusal.value.to] : [])]);
  return {
    scene: computed(() => sceneOf(session, playback.time.value)),
    controls: controls(session),
    panel: panel(session, isActive),
    reels: () => reelsOf(session),
    history: game,
    moves,
  };
};
