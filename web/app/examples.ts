// The gallery's boards. tests/api/gallery.test.ts checks what their notes claim.

import type { Kind, Puzzle } from "../api/types.ts";
import type { Language } from "../player/display.ts";

export interface Example {
  kind: Kind;
  /** The judge's digits, with a space between rows. */
  rows: string;
  /** A title, and a line on why it is worth a look. */
  words: Record<Language, [title: string, note: string]>;
}

export function puzzleOf({ kind, rows }: Example): Puzzle {
  return { kind, grid: rows.split(" ").map((row) => Array.from(row, Number)) };
}

export const JUDGE_EXAMPLES: Example[] = [
  {
    kind: "carts",
    rows: "14 00 23",
    words: { en: ["Example 1", "The routes cross"], ko: ["예제 1", "두 길이 엇갈려요"] },
  },
  {
    kind: "carts",
    rows: "102 000 505 403",
    words: { en: ["Example 2", "One gap for two carts"], ko: ["예제 2", "통로는 하나, 수레는 둘"] },
  },
  {
    kind: "carts",
    rows: "15 25 45 35",
    words: {
      en: ["Example 3", "Parked in the way"],
      ko: ["예제 3", "먼저 멈춘 수레가 길을 막아요"],
    },
  },
  {
    kind: "carts",
    rows: "4123",
    words: { en: ["Example 4", "No swapping places"], ko: ["예제 4", "자리를 맞바꿀 수 없어요"] },
  },
  {
    kind: "robot",
    rows: "00011 00010 01011 11001 00000",
    words: { en: ["Robot example", "Slide, turn, slide"], ko: ["로봇 예제", "밀고, 돌리고, 밀고"] },
  },
];

export const SURPRISES: Example[] = [
  {
    kind: "carts",
    rows: "3421 0000",
    words: {
      en: ["Who goes first?", "The lead changes, so a fixed order fails"],
      ko: ["누가 먼저?", "순서를 고정한 코드는 틀려요"],
    },
  },
  {
    kind: "carts",
    rows: "3450 0520 0100 0000",
    words: {
      en: ["In each other's way", "6 turns alone, 11 together"],
      ko: ["서로가 걸림돌", "혼자면 6턴, 함께면 11턴"],
    },
  },
  {
    kind: "carts",
    rows: "2000 3550 5400 1000",
    words: {
      en: ["The longest 4×4", "No judge's board takes more than 12"],
      ko: ["가장 긴 4×4", "채점 범위의 최댓값, 12턴"],
    },
  },
  {
    kind: "carts",
    rows: "00015555 40005555 00005555 05005555 55055555 55000023",
    words: {
      en: ["The waiting room", "Red must wait, and may not stand still"],
      ko: ["대기실", "기다려야 하는데 멈출 수는 없어요"],
    },
  },
  {
    kind: "robot",
    rows: "00000 11110 11110 11110 11110",
    words: {
      en: ["The tight corner", "A clear path that the robot cannot take"],
      ko: ["좁은 모퉁이", "길은 뚫렸는데 로봇은 못 가요"],
    },
  },
  {
    kind: "robot",
    rows: "000000000 111111100 111111110 000000000 000000000 001111111 011111111 000000000 001111100",
    words: {
      en: ["Hairpins", "Every bend needs a 2×2 square"],
      ko: ["굽잇길", "돌 때마다 2×2 공간이 필요해요"],
    },
  },
];

/** What a new reader sees. */
export const FIRST_EXAMPLES: Record<Kind, Example> = {
  carts: JUDGE_EXAMPLES[1],
  robot: JUDGE_EXAMPLES[4],
};
