// Checks the shape of what callers pass, which may be anything at all, and flattens it for the
// core. Whether it then makes a valid puzzle is the core's to say.

import type { Plan } from "./board.ts";
import { PuzzleError } from "./errors.ts";
import type { Cell, Kind, Position } from "./types.ts";

/** An object with a kind, a rectangle of values, and a start and goal of the right shape. */
export interface Shaped {
  kind: Kind;
  grid: unknown[][];
  start?: Position;
  goal?: Cell;
}

const DEFAULT_TIME_LIMIT_MS = 5000;

/** Stands in for a value that is no byte. No puzzle has this digit, so the core reports the cell. */
const NOT_A_DIGIT = 255;

/** A value, short enough for a message. */
export function quote(value: unknown): string {
  let text: string;
  try {
    if (typeof value === "bigint") text = `${value}n`;
    else if (typeof value === "object" || typeof value === "string") text = JSON.stringify(value);
    else text = String(value);
  } catch {
    text = "an object";
  }
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isPair(value: unknown, isItem: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && value.length === 2 && isItem(value[0]) && isItem(value[1]);
}

const isCell = (value: unknown): value is Cell => isPair(value, Number.isInteger);
const isPosition = (value: unknown): value is Position => isPair(value, isCell);

/** Keeps a huge coordinate off the board, where 32 bits could wrap it back on. */
function limit(coordinate: number): number {
  return Math.max(-1e9, Math.min(1e9, coordinate));
}

const limitCell = ([row, column]: Cell): Cell => [limit(row), limit(column)];

/** The length that most rows have, so that the odd one out gets the blame even if it is first. */
function usualLength(rows: unknown[][]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

function readRectangle(grid: unknown): unknown[][] {
  if (!Array.isArray(grid)) throw new PuzzleError({ code: "not-a-grid", value: quote(grid) });
  if (grid.length === 0) throw new PuzzleError({ code: "empty-grid" });
  const stray = grid.findIndex((row) => !Array.isArray(row));
  if (stray >= 0)
    throw new PuzzleError({ code: "not-a-row", row: stray, value: quote(grid[stray]) });

  const rows: unknown[][] = grid;
  if (rows.every(({ length }) => length === rows[0].length)) return rows;
  const expected = usualLength(rows);
  const row = rows.findIndex(({ length }) => length !== expected);
  throw new PuzzleError({ code: "ragged-grid", row, length: rows[row].length, expected });
}

export function readKind(kind: unknown): Kind {
  if (kind === "carts" || kind === "robot") return kind;
  throw new PuzzleError({ code: "unknown-kind", value: quote(kind) });
}

/** The array after each `key:` in a text, or its text where it is no JSON. */
function arraysAfter(key: string, text: string): unknown[] {
  return [...text.matchAll(new RegExp(`\\b${key}["']?\\s{0,9}:\\s{0,99}\\[`, "g"))]
    .slice(0, 2)
    .map((match) => {
      const begin = match.index + match[0].length - 1;
      let end = begin + 1;
      for (let depth = 1; depth > 0 && end < text.length; end++)
        depth += Number(text[end] === "[") - Number(text[end] === "]");
      const written = text.slice(begin, end);
      try {
        return JSON.parse(written.replace(/\s+/g, " ").replace(/, ?\]/g, "]"));
      } catch {
        return written;
      }
    });
}

/** A robot Puzzle, written as an object, may move the start or the goal, which its grid does not tell. */
export function readWrittenPuzzle(text: string): Record<string, unknown> | undefined {
  const [start, goal] = [arraysAfter("start", text), arraysAfter("goal", text)];
  if (start.length + goal.length === 0 || start.length > 1 || goal.length > 1) return undefined;
  const grid = arraysAfter("grid", text);
  const isRobot = grid.length === 1 && Array.isArray(grid[0]) && !/["']carts["']/.test(text);
  return isRobot ? { kind: "robot", grid: grid[0], start: start[0], goal: goal[0] } : undefined;
}

export function readShape(puzzle: unknown): Shaped {
  if (!isRecord(puzzle)) throw new PuzzleError({ code: "not-an-object", value: quote(puzzle) });
  const { start, goal } = puzzle;
  const kind = readKind(puzzle.kind);
  const shaped: Shaped = { kind, grid: readRectangle(puzzle.grid) };
  if (kind === "robot" && start !== undefined) {
    if (!isPosition(start)) throw new PuzzleError({ code: "bad-start", value: quote(start) });
    shaped.start = [limitCell(start[0]), limitCell(start[1])];
  }
  if (kind === "robot" && goal !== undefined) {
    if (!isCell(goal)) throw new PuzzleError({ code: "bad-goal", value: quote(goal) });
    shaped.goal = limitCell(goal);
  }
  return shaped;
}

const isInt32 = (value: unknown): value is number =>
  typeof value === "number" && (value | 0) === value;

/** Holds any board of the judge's. Making a typed array takes longer than solving an open board. */
const scratch = new ArrayBuffer(100 * 100);

/**
 * The result is good until the next call. It checks and writes four cells at once, since on an easy
 * board reading the grid costs more than solving it.
 */
export function flatten(grid: unknown[][]): Uint8Array {
  const columns = grid[0].length;
  const size = grid.length * columns;
  const buffer = size <= scratch.byteLength ? scratch : new ArrayBuffer(size);
  const words = new DataView(buffer);
  for (let index = 0, at = 0; index < grid.length; index++) {
    const row = grid[index];
    let column = 0;
    for (; column + 4 <= columns; column += 4, at += 4) {
      const a = row[column];
      const b = row[column + 1];
      const c = row[column + 2];
      const d = row[column + 3];
      if (!isInt32(a) || !isInt32(b) || !isInt32(c) || !isInt32(d) || (a | b | c | d) >> 8) break;
      words.setInt32(at, a | (b << 8) | (c << 16) | (d << 24), true);
    }
    for (; column < columns; column++) {
      const cell = row[column];
      words.setUint8(at++, isInt32(cell) && cell >> 8 === 0 ? cell : NOT_A_DIGIT);
    }
  }
  return new Uint8Array(buffer, 0, size);
}

export function readPath(path: unknown): Plan {
  if (!Array.isArray(path)) throw new PuzzleError({ code: "bad-path", value: quote(path) });
  const stray = path.findIndex((position) => !isPosition(position));
  if (stray >= 0) throw new PuzzleError({ code: "bad-path", value: quote(path[stray]) });
  return Int32Array.from(path.flat(2), limit);
}

export function badOption(name: string, value: unknown, wanted: string): PuzzleError {
  return new PuzzleError({ code: "bad-option", name, value: quote(value), wanted });
}

export function readOptions(options: unknown = {}): Record<string, unknown> {
  if (isRecord(options)) return options;
  throw badOption("options", options, "an object");
}

export function readTimeLimit(options: unknown): number {
  const { timeLimitMs = DEFAULT_TIME_LIMIT_MS } = readOptions(options);
  if (typeof timeLimitMs === "number" && timeLimitMs >= 0) return timeLimitMs;
  throw badOption("timeLimitMs", timeLimitMs, "a number from 0 up");
}
