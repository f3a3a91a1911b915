// What cpp/wasm/*_bindings.cpp add to the core, in the larger of the two modules.

import createLab from "#lab";
import type { Bindings } from "./bindings.ts";
import type { Board, Plan } from "./board.ts";
import { instantiate } from "./instantiate.ts";
import type { Cell, Position, Rule } from "./types.ts";

/** A broken rule, and where it is broken. */
export interface Verdict {
  rule: Rule;
  cell: Cell;
}

/** As Event::Type in cpp/puzzle/event.hpp. */
export type EventType =
  "start" | "enter" | "refuse" | "queue" | "seen" | "cut" | "found" | "retract" | "done";

/** A textbook search after some number of steps. */
export interface TraceView {
  step: number;
  isDone: boolean;
  event: EventType;
  from: Position;
  to: Position;
  verdict?: Verdict;
  states: number;
  best?: number;
  /** Carts: the turns played on this branch. */
  line?: Plan;
  /** Robot: the front of the queue, and its whole length. */
  queue?: Plan;
  waiting?: number;
  /** Robot: two to a cell, lying then upright, by the top-left cell. -1 if not yet seen. */
  distances?: Int32Array;
}

export interface TraceHandle {
  seek(step: number, budget: number): boolean;
  view(): TraceView;
  delete(): void;
}

export interface LabBindings extends Bindings {
  Trace: new (board: Board, cuts: boolean) => TraceHandle;
}

export function instantiateLab(wasm: BufferSource): Promise<LabBindings> {
  return instantiate(createLab, wasm);
}
