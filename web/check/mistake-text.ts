// The known mistakes, by their names in cpp/boards/cart_mistakes.hpp and robot_mistakes.hpp.

import type { Language } from "../player/display.ts";

const DIRECTIONS = { up: "위", right: "오른", down: "아래", left: "왼" };

const missing = Object.entries(DIRECTIONS).flatMap(([english, korean]) => [
  [
    `no-step-${english}`,
    [
      `A cart never steps ${english}. Look at the direction table, and at the bounds check.`,
      `수레가 ${korean}쪽으로는 움직이지 않아요. 방향 배열과 범위 검사를 확인해 보세요.`,
    ],
  ],
  [
    `no-slide-${english}`,
    [`The robot never slides ${english}.`, `로봇이 ${korean}쪽으로는 이동하지 않아요.`],
  ],
]);

const MISTAKES: Record<string, [english: string, korean: string] | undefined> = {
  "swap-allowed": [
    "The carts are allowed to swap cells.",
    "두 수레가 자리를 맞바꾸는 것을 막지 않았어요.",
  ],
  "parked-cart-passed": [
    "A cart passes through the one that has parked.",
    "이미 도착해 멈춘 수레를 다른 수레가 통과해요.",
  ],
  "same-cell-allowed": [
    "Both carts are allowed on one cell.",
    "두 수레가 같은 칸에 서는 것을 막지 않았어요.",
  ],
  "carts-ignore-each-other": [
    "Each cart is routed as if it were alone.",
    "두 수레가 서로를 신경 쓰지 않고 움직여요.",
  ],
  "shared-visited": [
    "Both carts share one visited set. A cart may cross the other's trail.",
    "방문 배열을 두 수레가 함께 써요. 상대가 지나간 칸은 지나갈 수 있어요.",
  ],
  "red-moves-first": [
    "Red always moves first, so it cannot enter the cell that blue is leaving.",
    "늘 빨간 수레를 먼저 움직여서, 파란 수레가 막 떠나는 칸에 들어가지 못해요.",
  ],
  "blue-moves-first": [
    "Blue always moves first, so it cannot enter the cell that red is leaving.",
    "늘 파란 수레를 먼저 움직여서, 빨간 수레가 막 떠나는 칸에 들어가지 못해요.",
  ],
  "one-order-for-all-turns": [
    "One cart moves first for the whole run, but the lead can change from turn to turn.",
    "먼저 움직일 수레를 끝까지 고정했어요. 앞서는 수레는 턴마다 바뀔 수 있어요.",
  ],
  "no-following": [
    "A cart may not enter the cell that the other is leaving, though the rules allow it.",
    "상대가 막 떠나는 칸에 들어가지 못하게 막았어요. 규칙상 들어갈 수 있어요.",
  ],
  "other-goal-is-wall": [
    "A cart may not cross the other's goal, though it may while that is empty.",
    "상대의 도착 칸을 지나가지 못해요. 비어 있는 동안에는 지나갈 수 있어요.",
  ],
  "start-not-visited": [
    "The start cells are not marked as visited.",
    "시작 칸을 방문 처리하지 않았어요.",
  ],
  "revisit-allowed": [
    "A cart may return to a cell that it has visited.",
    "수레가 지나온 칸으로 되돌아갈 수 있어요.",
  ],
  "waiting-allowed": [
    "A cart may wait before it is home.",
    "도착하지 않은 수레가 제자리에서 기다려요.",
  ],
  "must-arrive-together": [
    "A cart that is home cannot stay there, so both have to arrive at once.",
    "먼저 도착한 수레가 그 자리에 머물지 못해서, 동시에 도착해야만 끝나요.",
  ],
  "swept-cell-ignored": [
    "A turn does not check the cell that it sweeps, diagonal to the pivot.",
    "회전할 때 축의 대각선 칸을 검사하지 않았어요.",
  ],
  "orientation-ignored": [
    "The visited set does not tell a lying robot from an upright one.",
    "방문 처리에서 가로와 세로를 구분하지 않았어요.",
  ],
  "no-turns": ["The robot never turns.", "로봇이 회전하지 않아요."],
  "one-pivot": ["The robot turns about only one of its cells.", "로봇이 한쪽 칸만 축으로 삼아요."],
  "goal-only-lying": [
    "The goal only counts when the robot is lying.",
    "가로로 도착할 때만 도착으로 쳐요.",
  ],
  "goal-only-upright": [
    "The goal only counts when the robot is upright.",
    "세로로 도착할 때만 도착으로 쳐요.",
  ],
  "missing-slide": ["One of the slides is missing.", "이동 하나가 빠졌어요."],
  "missing-turn": ["One of the eight turns is missing.", "여덟 가지 회전 중 하나가 빠졌어요."],
  ...Object.fromEntries(missing),
};

export function sayMistake(name: string, language: Language): string {
  return MISTAKES[name]?.[language === "ko" ? 1 : 0] ?? name;
}
