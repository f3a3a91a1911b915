// The editor's words.

const english = {
  edit: "Edit",
  done: "Done",
  toolbar: "Editing tools",
  tools: { wall: "Wall", erase: "Erase", pan: "Pan" },
  turn: "Turn robot",
  undo: "Undo",
  redo: "Redo",
  rows: { name: "Rows", fewer: "Remove a row", more: "Add a row" },
  columns: { name: "Columns", fewer: "Remove a column", more: "Add a column" },
  random: "Random walls",
  clear: "Clear walls",
  hint: {
    carts: "Drag to paint walls. Drag a cart or a ring to move it.",
    robot: "Drag to paint walls. Drag the robot to move it; tap it to turn it.",
  },
  keys: "Arrow keys move. Space toggles a wall, or picks up and drops a piece. Shift with an arrow paints. R turns the robot.",

  cannotTurn: "The robot has no empty cell beside it to turn into.",
  doesNotFit: "It does not fit there.",
  pickedUp: (piece: string): string =>
    `Picked up the ${piece}. Move, then press Space to drop it or Escape to cancel.`,
  dropped: (piece: string, place: string): string => `Dropped the ${piece} at ${place}.`,
  putBack: "Put back.",
  painted: (wall: boolean, place: string): string => `${wall ? "Wall" : "Empty"} at ${place}.`,
  turned: (places: string): string => `The robot is on ${places}.`,
};

const korean: EditorText = {
  edit: "편집",
  done: "완료",
  toolbar: "편집 도구",
  tools: { wall: "벽", erase: "지우개", pan: "화면 이동" },
  turn: "로봇 돌리기",
  undo: "실행 취소",
  redo: "다시 실행",
  rows: { name: "행", fewer: "행 줄이기", more: "행 늘리기" },
  columns: { name: "열", fewer: "열 줄이기", more: "열 늘리기" },
  random: "무작위 벽",
  clear: "벽 지우기",
  hint: {
    carts: "끌어서 벽을 그리고, 수레와 고리는 끌어서 옮겨요.",
    robot: "끌어서 벽을 그려요. 로봇은 끌어서 옮기고, 눌러서 돌려요.",
  },
  keys: "방향키로 이동해요. 스페이스로 벽을 놓거나 지우고, 말을 집거나 내려놓아요. Shift와 방향키로 이어 그리고, R로 로봇을 돌려요.",

  cannotTurn: "로봇 옆에 빈칸이 없어 돌릴 수 없어요.",
  doesNotFit: "그 자리에는 놓을 수 없어요.",
  pickedUp: (piece) => `${piece} 집음. 옮긴 뒤 스페이스로 내려놓거나 Esc로 취소하세요.`,
  dropped: (piece, place) => `${piece}, ${place}에 놓음.`,
  putBack: "제자리에 돌려놓음.",
  painted: (wall, place) => `${place}: ${wall ? "벽" : "빈칸"}.`,
  turned: (places) => `로봇 위치: ${places}.`,
};

export type EditorText = typeof english;
export const EDITOR_TEXT = { en: english, ko: korean };
