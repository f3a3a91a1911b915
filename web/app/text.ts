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
  share: "Share this board",
  copyRefused: "The browser did not allow copying. Select the link and copy it yourself.",
  longLink: (length: string): string =>
    `This link has ${length} characters, and chat apps may cut it at about 2,000. A file is safer: whoever gets it can open it here with “Open”.`,
  saveAsFile: "Save as a file",
  open: "Open",
  save: "Save",
  openFile: "Open a board file",
  saveFile: "Save the board as a file",

  badLink: "Could not open the link.",
  badFile: (name: string): string => `Could not open ${name}.`,
  notABoardFile: "It is not valid JSON, as “Save” writes it, and holds no puzzle link.",
  fileTooLarge: "It is over 16 MB, more than any board needs.",
  unreadableFile: "The browser could not read it.",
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
  share: "보드 공유",
  copyRefused: "브라우저가 복사를 허용하지 않았어요. 아래 링크를 선택해 직접 복사해 주세요.",
  longLink: (length) =>
    `링크 길이가 ${length}자예요. 메신저에서는 2,000자쯤에서 잘릴 수 있으니 파일로 보내는 편이 안전해요. 받은 사람은 이 페이지의 ‘열기’로 열면 돼요.`,
  saveAsFile: "파일로 저장",
  open: "열기",
  save: "저장",
  openFile: "보드 파일 열기",
  saveFile: "보드를 파일로 저장",

  badLink: "링크를 열 수 없어요.",
  badFile: (name) => `${name} 파일을 열 수 없어요.`,
  notABoardFile: "‘저장’으로 만든 것과 같은 올바른 JSON이 아니고, 퍼즐 링크도 들어 있지 않아요.",
  fileTooLarge: "16 MB가 넘어요. 보드 파일은 그렇게 크지 않아요.",
  unreadableFile: "브라우저가 파일을 읽지 못했어요.",
};

export type AppText = typeof english;
export const APP_TEXT = { en: english, ko: korean };
