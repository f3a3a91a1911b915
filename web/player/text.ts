// The player's words.

import { ENGLISH_PIECES, englishPlace, type Piece } from "../api/errors.ts";
import type { Cell, Kind, Reason, Unsolvable } from "../api/types.ts";

/** Both languages group digits by commas. */
export const number = (value: number): string => value.toLocaleString("en");

type Explanations = Record<Reason, (place: string, cart: Unsolvable["cart"]) => string>;

const otherCart = (cart: Unsolvable["cart"]): Piece => (cart === "red" ? "blue" : "red");

const english = {
  pieces: ENGLISH_PIECES,
  place: englishPlace,
  unit: (kind: Kind, count: number): string =>
    ` ${kind === "carts" ? "turn" : "move"}${count === 1 ? "" : "s"}`,

  hidden: "How many?",
  hiddenNote: "The answer is hidden",
  reveal: "Show the answer",
  loading: "Loading…",
  notLoaded: "This part could not be loaded. Check the connection, and try again.",
  optimal: "The fewest possible",
  unsolvable: "No solution",
  judgeExpects: { carts: "The judge expects 0", robot: "The judge never sets such a board" },
  solving: "Solving…",
  undecided: "Undecided",
  atLeast: (count: string): string => `At least ${count}`,
  within: (least: string, most: string): string => `From ${least} to ${most}`,
  stillSearching: "Still searching. The bounds are proved, and only tighten.",
  stopped: "The search stopped before it had a proof.",
  unproved: "The plan shown is the best so far, and may not be the shortest.",
  stop: "Stop",
  moreTime: (seconds: number): string => `Search ${seconds} s more`,
  reasons: {
    "goal-walled-off": (place, cart) =>
      `Walls cut the ${cart ? `${cart} cart off from its` : "robot off from the"} goal, at ${place}.`,
    "parked-cart-blocks": (place, cart) =>
      `The ${otherCart(cart)} cart parks on its goal, at ${place}, and blocks the ${cart} cart. No detour avoids it.`,
    "carts-cannot-pass": (place) =>
      `The carts cannot get past each other. Their shortest routes clash at ${place}, and no detour gets both home.`,
    "no-room-to-turn": (place) =>
      `The robot has no room to turn at ${place}. A turn needs an empty 2×2 square, and there is no other way.`,
  } satisfies Explanations as Explanations,

  playback: "Playback",
  play: "Play",
  pause: "Pause",
  stepBack: "Step back",
  stepForward: "Step forward",
  scrubber: "Position in the plan",
  speed: "Speed",
  progress: (turn: string, turns: string): string => `Step ${turn} of ${turns}`,

  steps: "Steps",
  noSteps: "There is no plan to show.",
  start: "Start",
  parked: "parked",
  directions: { up: "up", right: "right", down: "down", left: "left" },
  slide: (direction: string): string => `Slide ${direction}`,
  swing: (clockwise: boolean): string => (clockwise ? "Turn clockwise" : "Turn anticlockwise"),

  board: (rows: number, columns: number): string => `Board, ${rows} by ${columns}`,
  wall: "wall",
  empty: "empty",
  obstacle: "the obstacle",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  zoomToFit: "Show the whole board",
};

export const KOREAN_PIECES: Record<Piece, string> = {
  red: "빨간 수레",
  blue: "파란 수레",
  "red-goal": "빨간 도착 칸",
  "blue-goal": "파란 도착 칸",
  robot: "로봇",
  goal: "도착 칸",
};

export function koreanPlace([row, column]: Cell, base: number): string {
  return `${row + base}행 ${column + base}열`;
}

const korean: PlayerText = {
  pieces: KOREAN_PIECES,
  place: koreanPlace,
  unit: (kind) => (kind === "carts" ? "턴" : "회"),

  hidden: "최소 몇 번?",
  hiddenNote: "정답을 가려 두었어요",
  reveal: "정답 보기",
  loading: "불러오는 중…",
  notLoaded: "이 기능을 불러오지 못했어요. 연결을 확인하고 다시 시도해 주세요.",
  optimal: "이보다 빠른 방법은 없어요",
  unsolvable: "풀 수 없음",
  judgeExpects: { carts: "채점 기댓값은 0이에요", robot: "채점에는 나오지 않는 보드예요" },
  solving: "푸는 중…",
  undecided: "아직 모름",
  atLeast: (count) => `적어도 ${count}`,
  within: (least, most) => `${least} 이상 ${most} 이하`,
  stillSearching: "계속 찾고 있어요. 범위는 증명된 값이고, 점점 좁아져요.",
  stopped: "증명을 마치기 전에 탐색을 멈췄어요.",
  unproved: "지금 보이는 풀이는 여태 찾은 것 중 가장 짧지만, 최소가 아닐 수 있어요.",
  stop: "멈추기",
  moreTime: (seconds) => `${seconds}초 더 찾기`,
  reasons: {
    "goal-walled-off": (place, cart) =>
      `벽에 막혀 ${cart ? `${KOREAN_PIECES[cart]}가` : "로봇이"} 도착 칸(${place})에 갈 수 없어요.`,
    "parked-cart-blocks": (place, cart = "red") =>
      `${KOREAN_PIECES[otherCart(cart)]}가 도착 칸(${place})에 멈춰 서서 ${KOREAN_PIECES[cart]}의 길을 막아요. 어떻게 돌아가도 피할 수 없어요.`,
    "carts-cannot-pass": (place) =>
      `두 수레가 서로 비켜 갈 수 없어요. 가장 짧은 길로 가면 ${place}에서 부딪치고, 돌아가도 둘 다 도착할 수는 없어요.`,
    "no-room-to-turn": (place) =>
      `${place}에서 로봇이 회전할 공간이 없어요. 회전하려면 빈 2×2 칸이 필요한데, 다른 길도 없어요.`,
  },

  playback: "재생 조작",
  play: "재생",
  pause: "일시 정지",
  stepBack: "이전 단계",
  stepForward: "다음 단계",
  scrubber: "재생 위치",
  speed: "재생 속도",
  progress: (turn, turns) => `${turns}단계 중 ${turn}단계`,

  steps: "풀이 단계",
  noSteps: "보여 줄 풀이가 없어요.",
  start: "시작",
  parked: "멈춤",
  directions: { up: "위로", right: "오른쪽으로", down: "아래로", left: "왼쪽으로" },
  slide: (direction) => `${direction} 이동`,
  swing: (clockwise) => (clockwise ? "시계 방향 회전" : "반시계 방향 회전"),

  board: (rows, columns) => `보드, ${rows}행 ${columns}열`,
  wall: "벽",
  empty: "빈칸",
  obstacle: "막히는 곳",
  zoomIn: "확대",
  zoomOut: "축소",
  zoomToFit: "보드 전체 보기",
};

export type PlayerText = typeof english;
export const PLAYER_TEXT = { en: english, ko: korean };
