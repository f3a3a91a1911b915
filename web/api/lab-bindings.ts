// What cpp/wasm/*_bindings.cpp add to the core, in the larger of the two modules.

import createLab from "#lab";
import type { Bindings } from "./bindings.ts";
import type { Board, Plan } from "./board.ts";
import type { Problem } from "./errors.ts";
import { instantiate } from "./instantiate.ts";
import type { Kind, Position, Verdict } from "./types.ts";

/** As Event::Type in cpp/puzzle/event.hpp. */
export type EventType =
  "start" | "enter" | "refuse" | "queue" | "seen" | "cut" | "found" | "retract" | "done";

export interface TraceEvent {
  event: EventType;
  from: Position;
  to: Position;
  verdict?: Verdict;
}

/** A textbook search after some number of steps, with the last of them. */
export interface TraceView extends TraceEvent {
  step: number;
  isDone: boolean;
  states: number;
  best?: number;
  /** Carts: the turns played on this branch. */
  line?: Plan;
  /** Robot: the front of the queue, and its whole length. */
  queue?: Plan;
  waiting?: number;
  /** Robot: the moves tried so far from the pose in hand. */
  tried?: TraceEvent[];
  /** Robot: two to a cell, lying then upright, by the top-left cell. -1 if not yet seen. */
  distances?: Int32Array;
}

export interface TraceHandle {
  seek(step: number, budget: number): boolean;
  stepOf(position: Plan): number | undefined;
  view(): TraceView;
  delete(): void;
}

/** A board that the judge could set, and the number that the judge would want. */
export interface Trial {
  board: Board;
  expected: number;
}

export type FailureKind = "too-high" | "too-low" | "zero" | "error" | "not-a-number";

export interface FailureRecord extends Trial {
  kind: FailureKind;
  /** Of the report that showed it, from 0. */
  number: number;
  isMinimal: boolean;
}

/** A known mistake that explains every answer so far, and where it shows. */
export interface Diagnosis {
  /** A name from cpp/boards/cart_mistakes.hpp or robot_mistakes.hpp. */
  mistake: string;
  board: Board;
  /** An illegal step that the mistake allows, or a legal one that it misses. */
  evidence?: { plan: Plan; turn: number; isAllowed: boolean };
}

export interface CheckerHandle {
  next(): Trial | undefined;
  report(type: number, value: number): void;
  passed(): number;
  isShrinking(): boolean;
  failures(): FailureRecord[];
  diagnosis(): Diagnosis | undefined;
  delete(): void;
}

export interface LabBindings extends Bindings {
  Checker: new (kind: Kind, first: Board[]) => CheckerHandle;
  failureOf(type: number, value: number, expected: number): FailureKind | undefined;
  generate(
    kind: Kind,
    rows: number,
    columns: number,
    difficulty: number,
    seed: number,
  ): Board | Problem;
  Trace: new (board: Board, cuts: boolean) => TraceHandle;
}

export function instantiateLab(wasm: BufferSource): Promise<LabBindings> {
  return instantiate(createLab, wasm);
}
