/** Counted from 0. People see cells from 1 by default, as on the judge. */
export type Cell = [row: number, column: number];

/** Carts: red, then blue. Robot: its two cells. */
export type Position = [Cell, Cell];

export type Kind = "carts" | "robot";

/** `grid` is in the judge's own digits. The robot's `start` and `goal` default to the judge's. */
export type Puzzle =
  | { kind: "carts"; grid: number[][] }
  | { kind: "robot"; grid: number[][]; start?: Position; goal?: Cell };

export type Reason =
  "goal-walled-off" | "parked-cart-blocks" | "carts-cannot-pass" | "no-room-to-turn";

export interface Optimal {
  status: "optimal";
  turns: number;
  /** `turns + 1` positions, the start first. */
  path: Position[];
}

export interface Unsolvable {
  status: "unsolvable";
  reason: Reason;
  /** The place to look at. */
  cell: Cell;
  /** The cart that cannot get home, where it is just one. */
  cart?: "red" | "blue";
}

/** Time ran out. */
export interface Undecided {
  status: "undecided";
  /** Proved: no plan is shorter. */
  atLeast: number;
  /** The best plan so far, if there is one. */
  path?: Position[];
}

export type Result = Optimal | Unsolvable | Undecided;

export interface SolveOptions {
  /** 5000 by default. `Infinity` searches until there is a proof. */
  timeLimitMs?: number;
}

export type Rule =
  | "not-a-move"
  | "no-waiting"
  | "off-board"
  | "wall"
  | "left-goal"
  | "revisit"
  | "parked-cart"
  | "same-cell"
  | "swap"
  | "swept-wall"
  | "wrong-start"
  | "past-the-end"
  | "unfinished";

/** A broken rule, and where it is broken. */
export interface Verdict {
  rule: Rule;
  cell: Cell;
}

/** The first rule that a plan breaks. */
export interface Foul extends Verdict {
  /** The index in the path. */
  turn: number;
}

export interface ParseOptions {
  /** Look for this kind only. Without it, the values tell. */
  kind?: Kind;
}

export interface Parsed {
  puzzle: Puzzle;
  /** The answer that the text gives for it. */
  expected?: number;
}

export type Difficulty = "easy" | "medium" | "hard";

export interface GenerateOptions {
  kind: Kind;
  rows: number;
  columns: number;
  difficulty: Difficulty;
  /** Any finite number. The same options give the same puzzle everywhere, in every release. */
  seed: number;
}

/** A function as the judge calls it. */
export type Solution = (grid: number[][]) => unknown;

export interface Counterexample {
  puzzle: Puzzle;
  expected: number;
  /** What the solution returned, or threw. */
  actual: unknown;
}

/** Every call is synchronous, and throws a `PuzzleError` on bad input. */
export interface Tandem {
  solve(puzzle: Puzzle, options?: SolveOptions): Result;
  /** The code that stands for a puzzle in a link. */
  encode(puzzle: Puzzle): string;
  /** Takes a bare code or a whole link. */
  decode(codeOrLink: string): Puzzle;
  /** Every board in a text, once each and in order. There is at least one, or it throws. */
  parse(text: string, options?: ParseOptions): Parsed[];
  /** A solvable puzzle of up to 20×20. */
  generate(options: GenerateOptions): Puzzle;
  /** A small board within the judge's limits on which `solution` fails. `null` is no proof. */
  findCounterexample(kind: Kind, solution: Solution, options?: SolveOptions): Counterexample | null;
  /** Judges a plan step by step. `null` if it is a legal way from the start to the finish. */
  findFoul(puzzle: Puzzle, path: Position[]): Foul | null;
}
