// What stands under the board in play mode: a line on how things stand, the moves as buttons, and undo.

import { computed } from "@preact/signals-core";
import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  Lightbulb,
  Redo2,
  RotateCcw,
  RotateCw,
  SkipBack,
  Undo2,
} from "lucide";
import type { Position } from "../api/types.ts";
import { swingOf } from "../board/robot.ts";
import { button, h, slot } from "../player/dom.ts";
import { sayRefusal } from "../player/rule-text.ts";
import { describeStep } from "../player/step-row.ts";
import { number } from "../player/text.ts";
import { counted, type Session } from "./session.ts";

const STEPS = [
  ["left", ArrowLeft],
  ["up", ArrowUp],
  ["down", ArrowDown],
  ["right", ArrowRight],
] as const;

function sayMove({ player, game }: Session, from: Position, to: Position): string {
  const context = {
    kind: game.board.value.kind,
    text: player.text.value,
    base: player.options.display.base.value,
  };
  return describeStep(context, from, to).spoken;
}

export function sayRefused({ player, game }: Session): string | undefined {
  const { language, base } = player.options.display;
  return (
    game.refusal.value &&
    sayRefusal(game.board.value.kind, game.refusal.value, language.value, base.value)
  );
}

function sayFinish(session: Session): string {
  const [text, turns, { outcome }] = [
    session.text.value,
    session.game.turn.value,
    session.player.solving.standing,
  ];
  const count = counted(session, turns);
  if (outcome?.status !== "optimal") return text.finished(count);
  return outcome.atLeast === turns
    ? text.finishedBest(count)
    : text.finishedLonger(count, counted(session, outcome.atLeast));
}

function messageOf(session: Session): { tone?: "warning" | "done"; words: string } {
  const { game, steering, player } = session;
  const [text, hint, refused] = [session.text.value, session.coach.hint.value, sayRefused(session)];
  if (refused) return { tone: "warning", words: refused };
  if (game.isFinished.value) return { tone: "done", words: sayFinish(session) };
  if (hint?.type === "move")
    return { words: text.suggestion(sayMove(session, game.at.value, hint.to)) };
  if (hint)
    return { tone: hint.type === "thinking" ? undefined : "warning", words: text[hint.type] };
  if (game.choices.value.every(({ verdict }) => verdict))
    return { tone: "warning", words: text.stuck };
  if (steering.halfway.value)
    return { words: text.nowChoose(player.text.value.pieces[steering.awaits(0) ? "red" : "blue"]) };
  return { words: text.prompt[game.board.value.kind] };
}

/** The buttons stay as the game goes on, so that the focus does too. */
function pad(session: Session, isCarts: boolean): HTMLElement[] {
  const { game, steering, player } = session;
  const move = (number: number): HTMLElement => {
    const action = computed(() => steering.actions.value.at(number));
    const [direction, arrow] = STEPS[number % 4];
    const swing = computed(() =>
      isCarts || !action.value ? undefined : swingOf({ from: game.at.value, to: action.value.to }),
    );
    const label = (): string => {
      const words = player.text.value;
      if (isCarts)
        return `${words.pieces[number < 4 ? "red" : "blue"]} ${words.directions[direction]}`;
      if (number < 4) return words.slide(words.directions[direction]);
      const end = action.value?.to[action.value.mover ?? 0] ?? game.at.value[0];
      return session.text.value.swingTo(
        words.swing((swing.value?.by ?? 0) > 0),
        words.place(end, player.options.display.base.value),
      );
    };
    const icon =
      isCarts || number < 4 ? arrow : () => ((swing.value?.by ?? 0) > 0 ? RotateCw : RotateCcw);
    const attributes = { "data-refused": () => action.value?.isLegal === false };
    return button({ label, icon, iconOnly: true, disabled: () => !action.value, attributes }, () =>
      action.value?.run(),
    );
  };
  return [0, 4].map((first) =>
    h(
      "div",
      { class: `pad ${isCarts ? ["red", "blue"][first / 4] : "robot"}` },
      ...[0, 1, 2, 3].map((at) => move(first + at)),
    ),
  );
}

export function controls(session: Session): HTMLElement {
  const { game, coach, text } = session;
  const message = computed(() => messageOf(session));
  const back = computed(() =>
    coach.hint.value?.type === "lost" ? coach.hint.value.back : undefined,
  );
  const isAtStart = (): boolean => game.turn.value === 0;
  const pads = { carts: pad(session, true), robot: pad(session, false) };
  const kind = computed(() => game.board.value.kind);
  const lastMove = (): string => {
    const [from, to] = game.played.value.slice(-2);
    return to ? `${number(game.turn.value)}: ${sayMove(session, from, to)}.` : "";
  };
  return h(
    "div",
    { class: "mode-controls", role: "group", "aria-label": () => text.value.controls },
    h(
      "div",
      { class: "message", "data-tone": () => message.value.tone },
      h(
        "p",
        { "aria-live": "polite" },
        h("span", { class: "unseen" }, lastMove),
        () => message.value.words,
      ),
      button(
        {
          label: () => text.value.goBack(number(back.value ?? 0)),
          attributes: { class: "outlined", hidden: () => back.value === undefined },
        },
        () => game.goTo(back.value ?? 0),
      ),
    ),
    h(
      "div",
      { class: "play-bar" },
      h(
        "div",
        { class: "pads" },
        slot(() => pads[kind.value]),
      ),
      h(
        "div",
        { class: "play-history" },
        button(
          { label: () => text.value.restart, icon: SkipBack, iconOnly: true, disabled: isAtStart },
          () => game.goTo(0),
        ),
        button(
          { label: () => text.value.undo, icon: Undo2, iconOnly: true, disabled: isAtStart },
          () => game.undo(),
        ),
        button(
          {
            label: () => text.value.redo,
            icon: Redo2,
            iconOnly: true,
            disabled: () => !game.canRedo.value,
          },
          () => game.redo(),
        ),
        h("span", { class: "tally" }, () => counted(session, game.turn.value)),
        button(
          {
            label: () => text.value.hint,
            icon: Lightbulb,
            disabled: () => game.isFinished.value,
            attributes: { class: "outlined" },
          },
          () => void coach.giveHint(),
        ),
      ),
    ),
  );
}
