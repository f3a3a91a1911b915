// Why a step is refused, for the parts that show refused steps.

import { isSameCell } from "../api/board.ts";
import type { Kind, Position, Rule, Verdict } from "../api/types.ts";
import type { Language } from "./display.ts";
import { KOREAN_PIECES, PLAYER_TEXT } from "./text.ts";

type Mover = "red" | "blue" | "robot";
type Sentences = Record<Rule, (mover: Mover, place: string) => string>;

const the = (mover: Mover): string => `The ${PLAYER_TEXT.en.pieces[mover]}`;
const topic = (mover: Mover): string => KOREAN_PIECES[mover] + (mover === "robot" ? "은" : "는");

const SENTENCES: Record<Language, Sentences> = {
  en: {
    "not-a-move": (mover) => `${the(mover)} cannot get there in one move.`,
    "no-waiting": (mover) => `${the(mover)} may not stay where it is.`,
    "off-board": (mover) => `${the(mover)} may not leave the board.`,
    wall: (mover, place) => `${the(mover)} may not enter the wall at ${place}.`,
    "left-goal": (mover) => `${the(mover)} is home, and stays there for good.`,
    revisit: (mover, place) => `${the(mover)} has already been at ${place}.`,
    "parked-cart": (_, place) => `A cart has parked at ${place}, and blocks it.`,
    "same-cell": (_, place) => `Both carts would be at ${place}.`,
    swap: () => "The carts may not swap cells.",
    "swept-wall": (_, place) => `The turn would sweep through the wall at ${place}.`,
    "wrong-start": () => "The plan does not begin at the start.",
    "past-the-end": () => "The puzzle is already finished.",
    unfinished: () => "The plan ends before the goal.",
  },
  ko: {
    "not-a-move": (mover) => `${topic(mover)} 한 번에 거기까지 갈 수 없어요.`,
    "no-waiting": (mover) => `${topic(mover)} 제자리에 있을 수 없어요.`,
    "off-board": (mover) => `${topic(mover)} 보드 밖으로 나갈 수 없어요.`,
    wall: (mover, place) => `${topic(mover)} 벽(${place})으로 갈 수 없어요.`,
    "left-goal": (mover) => `${topic(mover)} 이미 도착해서 더 움직이지 않아요.`,
    revisit: (mover, place) => `${topic(mover)} ${place}을 이미 지나왔어요.`,
    "parked-cart": (_, place) => `도착한 수레가 ${place}을 막고 있어요.`,
    "same-cell": (_, place) => `두 수레가 ${place}에서 겹쳐요.`,
    swap: () => "두 수레는 자리를 맞바꿀 수 없어요.",
    "swept-wall": (_, place) => `회전하면서 ${place}의 벽에 걸려요.`,
    "wrong-start": () => "시작 위치에서 출발하지 않았어요.",
    "past-the-end": () => "퍼즐이 이미 끝났어요.",
    unfinished: () => "도착하기 전에 끝나요.",
  },
};

export interface Refusal {
  to: Position;
  verdict: Verdict;
}

export function sayRefusal(
  kind: Kind,
  { to, verdict }: Refusal,
  language: Language,
  base: number,
): string {
  const cart = isSameCell(to[0], verdict.cell) ? "red" : "blue";
  return SENTENCES[language][verdict.rule](
    kind === "robot" ? "robot" : cart,
    PLAYER_TEXT[language].place(verdict.cell, base),
  );
}
