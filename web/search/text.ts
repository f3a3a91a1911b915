// The words of search mode.

import type { EventType } from "../api/lab-bindings.ts";
import type { Kind } from "../api/types.ts";

/** Each line, with the events that light it. */
export const PSEUDOCODE: Record<Kind, [line: string, ...events: EventType[]][]> = {
  carts: [
    ["search(red, blue, depth):", "start"],
    ["  if depth ≥ best: return", "cut"],
    ["  if both home: best = depth", "found"],
    ["  else for each pair of steps:"],
    ["    if illegal: continue", "refuse"],
    ["    mark; search(…, depth + 1)", "enter"],
    ["    unmark", "retract"],
    ["return best", "done"],
  ],
  robot: [
    ["queue = [start]; dist[start] = 0", "start"],
    ["while pose = queue.take():", "enter"],
    ["  if on goal: return dist[pose]", "found"],
    ["  for each of 12 moves:"],
    ["    if illegal: continue", "refuse"],
    ["    if seen: continue", "seen"],
    ["    dist = dist[pose] + 1; add", "queue"],
    ["return no way", "done"],
  ],
};

type Sentences = Partial<Record<EventType, (count: string) => string>>;

const english = {
  tooLarge: (side: number): string => `The search is shown for boards of up to ${side}×${side}.`,
  events: {
    carts: {
      start: () => "Backtracking tries every turn, and takes it back afterwards. Press Play.",
      enter: (depth) => `A legal turn: down to depth ${depth}.`,
      cut: (depth) => `Cut: depth ${depth} cannot beat the best so far.`,
      found: (depth) => `Both carts are home, at depth ${depth}.`,
      retract: (depth) => `Nothing more to try there: back to depth ${depth}.`,
      done: () => "Every branch has been tried.",
    },
    robot: {
      start: () => "Breadth-first search tries the nearest poses first. Press Play.",
      enter: (distance) => `The next pose in the queue, at distance ${distance}.`,
      queue: (distance) => `A new pose: it joins the queue, at distance ${distance}.`,
      seen: () => "That pose has been seen already.",
      found: (distance) => `On the goal, at distance ${distance}. No pose in the queue is nearer.`,
      done: () => "The queue is empty: there is no way.",
    },
  } satisfies Record<Kind, Sentences> as Record<Kind, Sentences>,
  pseudocode: "Pseudocode",
  depth: "Depth",
  best: "Best so far",
  states: "States",
  distance: "Distance",
  seen: "Poses seen",
  waiting: "In the queue",
  cuts: "Cut at the best so far",
  totals: ["States in all, with the cut", "Without it"],
  over: (count: string): string => `over ${count}`,
  savesNothing: "On this board the cut saves nothing. Try one with fewer walls.",
  endless: "This search is too long to count. Its steps are made as you watch, and none is stored.",
  lying: "Lying",
  upright: "Upright",
  choose: "Tap a pose to see its moves.",
  queue: "Queue",
  nextLayer: "Next layer",
  moves: "The twelve moves",
  swing: (pivot: string, side: string): string => `About ${pivot}: ${side}`,
  sides: ["above", "right", "below", "left"],
  outcomes: {
    queue: "queued",
    seen: "seen",
    wall: "wall",
    "off-board": "off the board",
    "swept-wall": "sweeps a wall",
    "no-waiting": "no move",
  } as Record<string, string>,
  search: "The search so far",
  wholeSearch: "The whole search",
  layers: "The search, layer by layer",
};

const korean: SearchText = {
  tooLarge: (side) => `탐색 과정은 ${side}×${side} 이하의 보드에서만 보여 줘요.`,
  events: {
    carts: {
      start: () => "백트래킹은 가능한 턴을 하나씩 해 보고 되돌려요. 재생을 눌러 보세요.",
      enter: (depth) => `규칙에 맞는 턴이에요. 깊이 ${depth}까지 내려가요.`,
      cut: (depth) => `가지치기: 깊이 ${depth}에서는 지금까지의 최솟값을 이길 수 없어요.`,
      found: (depth) => `깊이 ${depth}에서 두 수레가 모두 도착했어요.`,
      retract: (depth) => `더 해 볼 것이 없어 깊이 ${depth}까지 되돌아가요.`,
      done: () => "모든 가지를 살펴봤어요.",
    },
    robot: {
      start: () => "너비 우선 탐색(BFS)은 가까운 자세부터 살펴봐요. 재생을 눌러 보세요.",
      enter: (distance) => `큐에서 다음 자세를 꺼냈어요. 거리: ${distance}`,
      queue: (distance) => `처음 보는 자세라 큐에 넣어요. 거리: ${distance}`,
      seen: () => "이미 본 자세예요.",
      found: (distance) => `거리 ${distance}에서 도착했어요. 큐에 이보다 가까운 자세는 없어요.`,
      done: () => "큐가 비었어요. 갈 수 있는 길이 없어요.",
    },
  },
  pseudocode: "의사 코드",
  depth: "깊이",
  best: "현재 최솟값",
  states: "상태 수",
  distance: "거리",
  seen: "본 자세",
  waiting: "큐 길이",
  cuts: "최솟값으로 가지치기",
  totals: ["전체 상태 수: 가지치기를 하면", "하지 않으면"],
  over: (count) => `${count} 이상`,
  savesNothing: "이 보드에서는 가지치기로 줄어드는 상태가 없어요. 벽이 적은 보드로 해 보세요.",
  endless: "끝까지 세기에는 너무 긴 탐색이에요. 각 단계는 볼 때마다 만들고, 저장하지 않아요.",
  lying: "가로",
  upright: "세로",
  choose: "자세를 누르면 그 이동을 볼 수 있어요.",
  queue: "큐",
  nextLayer: "다음 층",
  moves: "열두 가지 이동",
  swing: (pivot, side) => `${pivot} 축: ${side}`,
  sides: ["위", "오른쪽", "아래", "왼쪽"],
  outcomes: {
    queue: "큐에 넣음",
    seen: "이미 봄",
    wall: "벽",
    "off-board": "보드 밖",
    "swept-wall": "벽에 걸림",
    "no-waiting": "제자리",
  },
  search: "지금까지의 탐색",
  wholeSearch: "탐색 전체",
  layers: "층별로 본 탐색",
};

export type SearchText = typeof english;
export const SEARCH_TEXT = { en: english, ko: korean };
