import type { Kind } from "../api/types.ts";
import { GRID_NAMES } from "../export/source.ts";

export const LANGUAGES = ["python", "javascript", "cpp", "java"] as const;
export type CodeLanguage = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<CodeLanguage, string> = {
  python: "Python",
  javascript: "JavaScript",
  cpp: "C++",
  java: "Java",
};

const SIGNS: Record<CodeLanguage, RegExp> = {
  python: /^[ \t]*def\s+solution\b|\bsolution\s*=\s*lambda/m,
  javascript: /\bfunction\s+solution\b|\bsolution\s*=\s*(function|async|\(|\w+\s*=>)/,
  cpp: /\bsolution\s*\(\s*(const\s+)?(std::)?vector\b|^[ \t]*#include\b/m,
  java: /\bsolution\s*\(\s*(final\s+)?int\s*(\w+\s*)?\[/,
};

export function languageOf(code: string): CodeLanguage | undefined {
  return LANGUAGES.find((language) => SIGNS[language].test(code));
}

/** By what the solution calls its grid, if that is the judge's name for it. */
export function kindOf(code: string): Kind | undefined {
  const parameters = /\bsolution\s*(?:=\s*(?:function\s*)?)?\(([^)]{0,80})\)/.exec(code)?.[1] ?? "";
  return (["carts", "robot"] as const).find((kind) => parameters.includes(GRID_NAMES[kind]));
}

/** The shape that a solution has, for an empty editor. */
export function outlineOf(language: CodeLanguage, kind: Kind): string {
  const grid = GRID_NAMES[kind];
  return {
    python: `def solution(${grid}):\n    …`,
    javascript: `function solution(${grid}) {\n    …\n}`,
    cpp: `int solution(vector<vector<int>> ${grid}) {\n    …\n}`,
    java: `class Solution {\n    public int solution(int[][] ${grid}) {\n        …\n    }\n}`,
  }[language];
}
