// The page's words. The rules have a file of their own.

import type { JudgeLimit } from "../api/bindings.ts";
import type { Kind } from "../api/types.ts";

const english = {
  title: (puzzle: string): string => `${puzzle} · Tandem`,
  puzzles: "Puzzle",
  kinds: { carts: "Two carts", robot: "Robot" },
  examples: "Examples",
  judgeExamples: "The judge's examples",
  surprises: "Surprising boards",
  rules: "Rules",
  close: "Close",
  otherLanguage: "한국어",
  themes: { light: "Use the light theme", dark: "Use the dark theme" },

  withinLimits: "Within the judge's limits",
  outsideLimits: (kind: Kind, limit: JudgeLimit): string =>
    `Outside the judge's limits: ${
      {
        size: kind === "carts" ? "it goes up to 4×4" : "it uses N×N, from 5 to 100",
        start: "the robot's start is moved",
        goal: "the goal is moved",
      }[limit]
    }`,
  countFrom: "Count from",
  countFromNumber: (base: number): string => `Count rows and columns from ${base}`,

  copyLink: "Copy link",
  copied: "Link copied",
  link: "Link",
  share: "Share",
  copyRefused: "The browser did not allow copying. Select the link and copy it yourself.",
  longLink: (length: string): string =>
    `This link has ${length} characters, and chat apps may cut it at about 2,000. A file is safer: whoever gets it can drop it on this page.`,
  saveAsFile: "Save as a file",
  copy: "Copy",
  copiedShort: "Copied",
  copyByHand: "Copy it by hand",
  badLink: "Could not open the link.",

  mode: "What to do with the board",
  modes: { watch: "Watch", play: "Try it", search: "Search" },
  check: "Check my code",

  paste: "Paste a grid",
  pasteHere:
    "A grid in any language, plain rows, the judge's output or a link. You can also paste or drop one anywhere on the page.",
  onlyTheStart: "The text is long, so only its start is shown.",
  read: "Read it",
  openFile: "Open a file",
  unreadableFile: "The browser could not read the file.",
  pickOne: (count: number, most: number): string =>
    count > most
      ? `The first ${most} of ${count} boards in this text`
      : count === 1
        ? "The board in this text"
        : `${count} boards in this text`,
  expects: (answer: string): string => `Expects ${answer}`,
  agreements: {
    good: (answer: string): string => `The text expects ${answer}, and Tandem agrees`,
    bad: (answer: string): string => `The text expects ${answer}, and Tandem disagrees`,
    open: (answer: string): string => `The text expects ${answer}`,
  },
  isSolution: "This looks like a solution. Tandem can look for a board on which it fails.",
  checkIt: "Check it",

  newPuzzle: "New puzzle",
  sides: ["Rows", "Columns"],
  difficulty: "Difficulty",
  difficulties: { easy: "Easy", medium: "Medium", hard: "Hard" },
  meanings: {
    carts: {
      easy: "The carts cost each other no time.",
      medium: "The carts cost each other one turn.",
      hard: "The carts get in each other's way, and lose two turns or more.",
    },
    robot: {
      easy: "Sliding is enough.",
      medium: "The robot has to turn.",
      hard: "The robot has to turn, and the walls cost two moves or more.",
    },
  },
  daily: "Puzzle of the day",
  make: "Make one",
};

const korean: AppText = {
  title: english.title,
  puzzles: "퍼즐",
  kinds: { carts: "수레 움직이기", robot: "블록 이동하기" },
  examples: "예제",
  judgeExamples: "문제의 입출력 예",
  surprises: "뜻밖의 보드",
  rules: "규칙",
  close: "닫기",
  otherLanguage: "English",
  themes: { light: "밝은 테마로 보기", dark: "어두운 테마로 보기" },

  withinLimits: "문제의 제한사항에 맞는 보드예요",
  outsideLimits: (kind, limit) =>
    `제한사항 밖: ${
      {
        size: kind === "carts" ? "문제는 4×4까지예요" : "문제는 N×N, 5 ≤ N ≤ 100이에요",
        start: "로봇의 시작 위치가 달라요",
        goal: "도착 칸의 위치가 달라요",
      }[limit]
    }`,
  countFrom: "시작 번호",
  countFromNumber: (base) => `행과 열의 시작 번호 ${base}`,

  copyLink: "링크 복사",
  copied: "링크를 복사했어요",
  link: "링크",
  share: "공유",
  copyRefused: "브라우저가 복사를 허용하지 않았어요. 아래 링크를 선택해 직접 복사해 주세요.",
  longLink: (length) =>
    `링크 길이가 ${length}자예요. 메신저에서는 2,000자쯤에서 잘릴 수 있으니 파일로 보내는 편이 안전해요. 받은 사람은 이 페이지에 파일을 끌어 놓으면 돼요.`,
  saveAsFile: "파일로 저장",
  copy: "복사",
  copiedShort: "복사됨",
  copyByHand: "직접 복사해 주세요",
  badLink: "링크를 열 수 없어요.",

  mode: "보드로 할 일",
  modes: { watch: "풀이 보기", play: "직접 풀기", search: "탐색 과정" },
  check: "내 코드 반례 찾기",

  paste: "격자 붙여넣기",
  pasteHere:
    "어떤 언어의 배열이든, 숫자만 적은 행이든, 실행 결과나 링크든 좋아요. 페이지 아무 곳에나 붙여넣거나 파일을 끌어 놓아도 돼요.",
  onlyTheStart: "텍스트가 길어서 앞부분만 보여요.",
  read: "읽기",
  openFile: "파일 열기",
  unreadableFile: "브라우저가 파일을 읽지 못했어요.",
  pickOne: (count, most) =>
    `이 텍스트에 있는 보드 ${count}개${count > most ? ` 중 처음 ${most}개` : ""}`,
  expects: (answer) => `기댓값 ${answer}`,
  agreements: {
    good: (answer) => `붙여넣은 기댓값(${answer})과 같아요`,
    bad: (answer) => `붙여넣은 기댓값(${answer})과 달라요`,
    open: (answer) => `붙여넣은 기댓값: ${answer}`,
  },
  isSolution: "풀이 코드 같아요. 이 코드가 틀리는 보드(반례)를 찾아 드릴 수 있어요.",
  checkIt: "반례 찾기",

  newPuzzle: "새 퍼즐",
  sides: ["행", "열"],
  difficulty: "난이도",
  difficulties: { easy: "쉬움", medium: "보통", hard: "어려움" },
  meanings: {
    carts: {
      easy: "두 수레가 서로의 시간을 뺏지 않아요.",
      medium: "서로 비켜 주느라 한 턴이 더 걸려요.",
      hard: "서로 길을 막아서 두 턴 이상 더 걸려요.",
    },
    robot: {
      easy: "회전하지 않아도 돼요.",
      medium: "회전해야만 도착할 수 있어요.",
      hard: "회전해야 하고, 벽 때문에 두 번 이상 더 움직여요.",
    },
  },
  daily: "오늘의 퍼즐",
  make: "만들기",
};

export type AppText = typeof english;
export const APP_TEXT = { en: english, ko: korean };
