// The other things that a player can show: playing by hand, and the search. Each is loaded when it
// is first asked for, and then kept.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Plan } from "../api/board.ts";
import type { Scene } from "../board/scene.ts";
import { loadPart } from "../parts/load.ts";
import type { History } from "./keys.ts";
import type { Player } from "./player.ts";
import type { ModeName } from "./view.ts";

/** A run of pictures that can be exported. */
export interface Reel {
  /** For the file's name. */
  name: string;
  label: string;
  turns: number;
  /** The turn that is on the screen. */
  current: number;
  /** What a sheet calls turn 0, if not 0. */
  firstNumber?: number;
  /** Whether there is anything to see between whole turns. */
  isSmooth: boolean;
  frameAt(time: number): { scene: Scene; caption: string };
}

export interface Mode {
  scene: ReadonlySignal<Scene>;
  /** Goes right under the board. */
  controls: HTMLElement;
  /** Goes beside the board, or below. */
  panel: HTMLElement;
  reels(): Reel[];
  history?: History;
  /** The player's own moves, a refused one included. */
  moves?(): Plan;
}

export type CreateMode = (player: Player, isActive: ReadonlySignal<boolean>) => Promise<Mode>;

export type ModeState = Mode | "loading" | "failed" | undefined;

export function followMode(
  player: Player,
  name: ReadonlySignal<ModeName | undefined>,
): ReadonlySignal<ModeState> {
  const states = signal<Partial<Record<ModeName, ModeState>>>({});
  effect(() => {
    const wanted = name.value;
    if (!wanted || (states.peek()[wanted] ?? "failed") !== "failed") return;
    const set = (state: ModeState): void => {
      states.value = { ...states.peek(), [wanted]: state };
    };
    const isActive = computed(() => name.value === wanted && player.options.isAttached.value);
    set("loading");
    loadPart(wanted)
      .then(({ createMode }) => createMode(player, isActive))
      .then(set, (error: unknown) => {
        console.error(error);
        set("failed");
      });
  });
  return computed(() => name.value && states.value[name.value]);
}
