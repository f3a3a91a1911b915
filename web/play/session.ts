import type { ReadonlySignal } from "@preact/signals-core";
import type { Player } from "../player/player.ts";
import { number } from "../player/text.ts";
import type { Coach } from "./coach.ts";
import type { Game } from "./game.ts";
import type { Steering } from "./steering.ts";
import type { PlayText } from "./text.ts";

/** What every part of play mode is built from. */
export interface Session {
  player: Player;
  game: Game;
  steering: Steering;
  coach: Coach;
  text: ReadonlySignal<PlayText>;
}

/** "7 turns" */
export function counted({ player, game }: Session, turns: number): string {
  return number(turns) + player.text.value.unit(game.board.value.kind, turns);
}
