const english = {
  carts: [
    "A disc is a cart, and the ring of its colour is its goal. Bring both home in the fewest turns.",
    "Each turn, both carts step one cell up, down, left or right, at the same time. Neither may wait.",
    "A cart never enters a wall, or a cell that it has been on, its start included.",
    "A cart that reaches its goal parks there for good, and blocks that cell.",
    "The carts may not end a turn on one cell, or swap cells. One may follow right behind the other, and cross its trail or its empty goal.",
    "If there is no way, the judge expects 0. Its boards go up to 4×4; Tandem's go up to 100×100.",
  ],
  robot: [
    "The robot covers two cells. Get either of them onto the goal in the fewest moves.",
    "A move slides it one cell in any of the four directions, or turns it 90° about one of its cells.",
    "It never covers a wall. To turn, it also needs the cell that it sweeps over, diagonal to the pivot, to be empty.",
    "The judge's boards are N×N, from 5 to 100, start at the top left, end at the bottom right, and always have a way. Tandem takes up to 1000×1000, with any start and goal.",
  ],
  problem: (id: number): string => `Problem ${id} on Programmers`,
  controls: "Drawing",
  shortcuts: [
    ["Drag", "Paint walls, or erase if you start on one. Move a cart, the robot or a goal."],
    ["Tap the robot, R", "Turn it."],
    [
      "Pinch, Ctrl + wheel, + − 0",
      "Zoom a large board. Two fingers, the wheel or the Pan tool move it.",
    ],
    ["Arrow keys", "Move on the board, after Tab has reached it. With Shift, paint."],
    ["Space, Enter", "Toggle a wall, or pick up and drop a piece. Esc puts it back."],
    ["Ctrl + Z, Ctrl + Y", "Undo and redo."],
  ],
};

const korean: typeof english = {
  carts: [
    "동그라미는 수레, 같은 색 고리는 그 수레의 도착 칸이에요. 가장 적은 턴으로 둘 다 도착시키세요.",
    "턴마다 두 수레가 동시에 상하좌우로 한 칸씩 가요. 제자리에서 기다릴 수는 없어요.",
    "벽과, 자기가 이미 밟은 칸(출발 칸 포함)에는 들어갈 수 없어요.",
    "자기 도착 칸에 닿은 수레는 끝까지 거기 서 있고, 그 칸을 막아요.",
    "두 수레가 한 칸에서 만나거나 자리를 맞바꾸면 안 돼요. 바로 뒤를 따라가거나, 상대가 지나간 길과 비어 있는 도착 칸을 지나는 것은 괜찮아요.",
    "방법이 없으면 기댓값은 0이에요. 문제는 4×4까지, Tandem은 100×100까지 다뤄요.",
  ],
  robot: [
    "로봇은 두 칸을 차지해요. 가장 적게 움직여서 어느 한쪽을 도착 칸에 올리세요.",
    "한 번에 상하좌우로 한 칸 밀거나, 한쪽 칸을 축으로 90도 돌릴 수 있어요.",
    "벽 위에는 올라갈 수 없어요. 돌 때는 쓸고 지나가는 칸, 곧 축의 대각선 칸도 비어 있어야 해요.",
    "문제의 보드는 N×N(5 ≤ N ≤ 100)이고, 왼쪽 위에서 오른쪽 아래로 가는 길이 꼭 있어요. Tandem은 1000×1000까지 다루고, 시작과 도착도 옮길 수 있어요.",
  ],
  problem: (id) => `프로그래머스 ${id}번 문제 보기`,
  controls: "그리는 법",
  shortcuts: [
    ["끌기", "벽을 그려요. 벽에서 시작하면 지워요. 수레, 로봇, 도착 칸은 옮겨요."],
    ["로봇 누르기, R", "로봇을 돌려요."],
    ["두 손가락, Ctrl + 휠, + − 0", "큰 보드를 확대해요. 두 손가락, 휠, 화면 이동 도구로 옮겨요."],
    ["방향키", "Tab으로 보드에 들어간 뒤 칸을 옮겨요. Shift를 누르면 이어 그려요."],
    ["스페이스, Enter", "벽을 놓거나 지우고, 말을 집거나 내려놓아요. Esc로 취소해요."],
    ["Ctrl + Z, Ctrl + Y", "실행 취소와 다시 실행."],
  ],
};

export const RULES_TEXT = { en: english, ko: korean };
