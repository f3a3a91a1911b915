import type { Bindings, JudgeGrid, JudgeLimit, Pasted } from "./bindings.ts";
import { type Board, type Outcome, type Plan, toPlan } from "./board.ts";
import { type Problem, PuzzleError } from "./errors.ts";
import { flatten, quote, readShape, readWrittenPuzzle, type Shaped } from "./input.ts";
import { Search } from "./search.ts";
import type { Foul, Kind, Position, Puzzle, Verdict } from "./types.ts";

/** In bytes; kLongestText in cpp/paste/parse.hpp. */
export const LONGEST_TEXT = 16 * 1024 * 1024;

/** The C++ core, on this thread. The public API and the page are both thin layers over it. */
export class Core<Module extends Bindings = Bindings> {
  private readonly longestSides: Partial<Record<Kind, number>> = {};

  constructor(readonly bindings: Module) {}

  /** Turns anything into a valid board, or throws. */
  read(puzzle: unknown): Board {
    const shaped = readShape(puzzle);
    const read = this.bindings.readJudgeGrid(this.toJudgeGrid(shaped));
    if (!("code" in read)) return read;
    if (read.code === "bad-cell") read.value = quote(shaped.grid[read.cell[0]][read.cell[1]]);
    throw new PuzzleError(read);
  }

  private toJudgeGrid({ kind, grid, start, goal }: Shaped): JudgeGrid {
    const [rows, columns] = [grid.length, grid[0].length];
    // The core refuses an empty grid itself. A huge one must not even be copied.
    const isHuge = Math.max(rows, columns) > this.longestSide(kind);
    const sizeProblem = isHuge && this.findSizeProblem(kind, rows, columns);
    if (sizeProblem) throw new PuzzleError(sizeProblem);
    return { kind, rows, columns, digits: flatten(grid), start, goal };
  }

  write(board: Board): Puzzle {
    const { kind, rows, columns, digits, ...pieces } = this.bindings.writeJudgeGrid(board);
    const grid = Array.from({ length: rows }, (_, row) =>
      Array.from(digits.subarray(row * columns, (row + 1) * columns)),
    );
    return { kind, grid, ...pieces };
  }

  encode(board: Board): string {
    return this.bindings.encode(board);
  }

  decode(codeOrLink: unknown): Board {
    if (typeof codeOrLink !== "string") throw new PuzzleError({ code: "no-code" });
    const read = this.bindings.decode(codeOrLink);
    if (!("code" in read)) return read;
    // No release writes an oversized board, so such a code is not one of ours.
    throw new PuzzleError(read.code === "too-large" ? { code: "damaged-code" } : read);
  }

  parse(text: unknown, kind?: Kind): Pasted[] {
    if (typeof text !== "string") throw new PuzzleError({ code: "not-text", value: quote(text) });
    // The core counts bytes; this spares it the copy of what is too long by any count.
    if (text.length > LONGEST_TEXT) throw new PuzzleError({ code: "text-too-long" });
    const written = readWrittenPuzzle(text);
    if (written && kind !== "carts") return [{ board: this.read(written) }];
    const read = this.bindings.parse(text, kind);
    if ("code" in read) throw new PuzzleError(read);
    return read;
  }

  solve(board: Board, deadline: number): Outcome {
    return new Search(this.bindings, this.bindings.searchBoard(board, undefined)).finish(deadline);
  }

  /** read() and solve() in one crossing. Only for bad input is read() called, to name the cause. */
  solvePuzzle(puzzle: unknown, deadline: number): Outcome {
    const handle = this.bindings.searchGrid(this.toJudgeGrid(readShape(puzzle)));
    return handle >= 0
      ? new Search(this.bindings, handle).finish(deadline)
      : this.solve(this.read(puzzle), deadline);
  }

  longestSide(kind: Kind): number {
    this.longestSides[kind] ??= this.bindings.longestSide(kind);
    return this.longestSides[kind];
  }

  findSizeProblem(kind: Kind, rows: number, columns: number): Problem | undefined {
    const asInt = (side: number): number => Math.max(0, Math.min(side, 1e9));
    const problem = this.bindings.findSizeProblem(kind, asInt(rows), asInt(columns));
    return problem?.code === "too-large" ? { ...problem, rows, columns } : problem;
  }

  /** For a board that was put together by hand, at a size that findSizeProblem() allows. */
  findProblem(board: Board): Problem | undefined {
    return this.bindings.findProblem(board);
  }

  brokenJudgeLimit(board: Board): JudgeLimit | undefined {
    return this.bindings.brokenJudgeLimit(board) || undefined;
  }

  /** What each choice would break, as the next step after the legal moves in `played`. */
  judgeChoices(board: Board, played: Position[], choices: Position[]): (Verdict | undefined)[] {
    return this.bindings.judgeChoices(board, toPlan(played), toPlan(choices));
  }

  findFoul(board: Board, plan: Plan): Foul | undefined {
    return this.bindings.findFoul(board, plan);
  }
}
