// What cpp/wasm/bindings.cpp exports, and how to start it.

import createCore from "#core";
import type { Board, Outcome, Plan } from "./board.ts";
import type { Problem } from "./errors.ts";
import { instantiate } from "./instantiate.ts";
import type { Cell, Foul, Kind, Position, Verdict } from "./types.ts";

export interface JudgeGrid {
  kind: Kind;
  rows: number;
  columns: number;
  digits: Uint8Array;
  start?: Position;
  goal?: Cell;
}

/** A board in a text, with the answer that the text gives for it. */
export interface Pasted {
  board: Board;
  expected?: number;
}

export type JudgeLimit = "size" | "start" | "goal";

/** A search in the module's memory, until endSearch(). */
export type SearchHandle = number;

/** The core's problems lack what only the caller knows: a bad cell's value, a refused size. */
export interface Bindings {
  /** From the end of `played`, which holds legal moves, the start first. */
  searchBoard(board: Board, played: Plan | undefined): SearchHandle;
  /** The same as reading the grid first, with less to copy. Negative if it is no puzzle. */
  searchGrid(written: JudgeGrid): SearchHandle;
  /** Says whether the board is decided. */
  advance(search: SearchHandle, work: number): boolean;
  outcomeOf(search: SearchHandle): Outcome;
  endSearch(search: SearchHandle): void;
  longestSide(kind: Kind): number;
  findSizeProblem(kind: Kind, rows: number, columns: number): Problem | undefined;
  findProblem(board: Board): Problem | undefined;
  brokenJudgeLimit(board: Board): JudgeLimit | "";
  readJudgeGrid(written: JudgeGrid): Board | Problem;
  writeJudgeGrid(board: Board): JudgeGrid;
  encode(board: Board): string;
  decode(text: string): Board | Problem;
  parse(text: string, kind: Kind | undefined): Pasted[] | Problem;
  judgeChoices(board: Board, played: Plan, choices: Plan): (Verdict | undefined)[];
  findFoul(board: Board, plan: Plan): Foul | undefined;
}

export function instantiateCore(wasm: BufferSource): Promise<Bindings> {
  return instantiate(createCore, wasm);
}
