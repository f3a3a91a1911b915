// Playing by drag, tap and keyboard. Only a press on a piece is taken, so the page still scrolls.

import type { ReadonlySignal } from "@preact/signals-core";
import { isSameCell } from "../api/board.ts";
import { cellUnder, centreOf, type Point } from "../board/scene.ts";
import type { Stage } from "../player/stage.ts";
import { listenToTaps } from "../player/taps.ts";
import type { Game } from "./game.ts";
import type { Action, Steering } from "./steering.ts";

/** In the order of the actions. */
const ARROWS = ["ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight"];
const SWINGS = ["1", "2", "3", "4"];

export function listenToPlayer(
  stage: Stage,
  game: Game,
  steering: Steering,
  isActive: ReadonlySignal<boolean>,
): void {
  const { camera, grid } = stage;
  const isCarts = (): boolean => game.board.value.kind === "carts";

  const tap = (at: Point): void => {
    const frame = camera.frame.value;
    const cell = cellUnder(frame, at);
    const from = game.at.value;
    const leadsHere = ({ mover, to }: Action): boolean =>
      isCarts()
        ? isSameCell(to[mover ?? 0], cell) &&
          !isSameCell(from[mover ?? 0], game.board.value.goals[mover ?? 0])
        : to.some((end) => isSameCell(end, cell)) && !from.some((end) => isSameCell(end, cell));
    // On a cell that both carts could take, the tap is for one that has not yet chosen.
    const cost = (action: Action): number => {
      const { x, y } = centreOf(frame, ...action.mark);
      const hasChosen = isCarts() && !steering.awaits(action.mover ?? 0);
      return (
        Math.hypot(x - at.x, y - at.y) / frame.size +
        (hasChosen ? 4 : 0) +
        (isCarts() && !action.isLegal ? 2 : 0)
      );
    };
    steering.actions.value
      .filter(leadsHere)
      .sort((a, b) => cost(a) - cost(b))[0]
      ?.run();
  };

  stage.pressHandlers.push((at) => {
    if (!isActive.value) return undefined;
    const held = game.at.value.findIndex((cell) =>
      isSameCell(cell, cellUnder(camera.frame.value, at)),
    );
    if (held < 0) return undefined;
    const actionAt = (point: Point): Action | undefined =>
      steering.actions.value.find(
        ({ mover = held, to }) =>
          mover === held && isSameCell(to[held], cellUnder(camera.frame.value, point)),
      );
    let last = at;
    return {
      move(to) {
        last = to;
        steering.aimedAt.value = actionAt(to)?.to;
      },
      end() {
        steering.aimedAt.value = undefined;
        actionAt(last)?.run();
      },
      cancel() {
        steering.aimedAt.value = undefined;
      },
    };
  });
  listenToTaps(stage, (at) => isActive.value && tap(at));
  grid.listeners.push({
    activate: (cell) => isActive.value && tap(centreOf(camera.frame.value, ...cell)),
  });

  // Before the grid hears them. With Shift, the arrows still read the board.
  const onKey = (event: KeyboardEvent): void => {
    if (
      !isActive.value ||
      event.target !== grid.element ||
      event.shiftKey ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey
    )
      return;
    const [arrow, swing] = [ARROWS.indexOf(event.key), isCarts() ? -1 : SWINGS.indexOf(event.key)];
    if (arrow >= 0)
      steering.actions.value[arrow + (isCarts() && !steering.awaits(0) ? 4 : 0)]?.run();
    else if (swing >= 0) steering.actions.value[4 + swing]?.run();
    else if (event.key === "Escape" && steering.halfway.value) steering.halfway.value = undefined;
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  stage.element.addEventListener("keydown", onKey, { capture: true });
}
