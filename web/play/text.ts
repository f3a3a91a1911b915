// The words of play mode.

import type { Kind } from "../api/types.ts";

const english = {
  controls: "Moves",
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  hint: "Hint",
  swingTo: (turn: string, place: string): string => `${turn}, to ${place}`,
  prompt: {
    carts: "Drag each cart one step, or tap the arrows.",
    robot: "Drag an end to slide or swing the robot, or tap a mark.",
  } satisfies Record<Kind, string> as Record<Kind, string>,
  keys: {
    carts: "On the board, the arrow keys choose red's step, then blue's. With Shift they read it.",
    robot: "On the board, the arrow keys slide, and 1 to 4 turn. With Shift the arrows read it.",
  } satisfies Record<Kind, string> as Record<Kind, string>,
  nowChoose: (cart: string): string => `Now choose the ${cart}'s step.`,
  stuck: "No legal move is left. Undo, or ask for a hint.",
  thinking: "Thinking…",
  suggestion: (move: string): string => `A best next move: ${move}.`,
  undecided: "The solver could not decide this position in time.",
  hopeless: "This board has no solution, even from the start.",
  lost: "This position is lost: there is no way to finish from here.",
  goBack: (turn: string): string => `Go back to step ${turn}`,
  watch: "Tell me if the best score is still in reach",
  outlooks: {
    best: "The best score is in reach",
    longer: "You can finish, but not in the fewest",
    lost: "There is no way to finish from here",
    unknown: "Not decided",
  },
  finishedBest: (count: string): string => `Finished in ${count}: the fewest possible!`,
  finishedLonger: (count: string, fewest: string): string =>
    `Finished in ${count}. The fewest is ${fewest}.`,
  finished: (count: string): string => `Finished in ${count}. The fewest is not yet decided.`,
  compare: "Show the best plan beside mine",
  mine: "Yours",
  best: "The best",
  ownMoves: "My moves",
  refusedMove: "The refused move",
};

const korean: PlayText = {
  controls: "움직이기",
  undo: "무르기",
  redo: "다시 두기",
  restart: "처음부터",
  hint: "힌트",
  swingTo: (turn, place) => `${place} 쪽으로 ${turn}`,
  prompt: {
    carts: "두 수레를 한 칸씩 끌거나 화살표를 눌러요.",
    robot: "로봇의 한쪽 끝을 끌어 밀거나 돌려요. 표시를 눌러도 돼요.",
  },
  keys: {
    carts:
      "보드에서 방향키로 빨간 수레, 파란 수레 순서로 움직여요. Shift와 함께 누르면 칸을 읽어요.",
    robot: "보드에서 방향키로 밀고 1~4로 돌려요. Shift와 방향키로는 칸을 읽어요.",
  },
  nowChoose: (cart) => `이제 ${cart}가 갈 곳을 골라요.`,
  stuck: "더 움직일 수 없어요. 무르거나 힌트를 받아 보세요.",
  thinking: "생각하는 중…",
  suggestion: (move) => `가장 좋은 다음 수: ${move}.`,
  undecided: "이 위치는 제한 시간 안에 판단하지 못했어요.",
  hopeless: "이 보드는 처음부터 풀 수 없어요.",
  lost: "여기서는 어떻게 움직여도 끝낼 수 없어요.",
  goBack: (turn) => `${turn}단계로 돌아가기`,
  watch: "최소 기록이 아직 가능한지 알려 주기",
  outlooks: {
    best: "아직 최소 기록을 낼 수 있어요",
    longer: "끝낼 수는 있지만 최소 기록은 아니에요",
    lost: "여기서는 끝낼 수 없어요",
    unknown: "판단하지 못했어요",
  },
  finishedBest: (count) => `${count} 만에 도착! 최소 기록이에요.`,
  finishedLonger: (count, fewest) => `${count} 만에 도착했어요. 최소 기록은 ${fewest}입니다.`,
  finished: (count) => `${count} 만에 도착했어요. 최소 기록은 아직 몰라요.`,
  compare: "가장 짧은 풀이와 나란히 보기",
  mine: "내 풀이",
  best: "가장 짧은 풀이",
  ownMoves: "내가 움직인 길",
  refusedMove: "규칙에 어긋난 수",
};

export type PlayText = typeof english;
export const PLAY_TEXT = { en: english, ko: korean };
