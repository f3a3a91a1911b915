import type { GenerateOptions, Kind } from "../api/types.ts";

/** The puzzle of a day by the reader's calendar. People compare these, so the recipe may not change. */
export function dailyRequest(kind: Kind, day: Date): GenerateOptions {
  const side = kind === "carts" ? 5 : 7;
  const seed = 10_000 * day.getFullYear() + 100 * (day.getMonth() + 1) + day.getDate();
  return { kind, rows: side, columns: side, difficulty: "hard", seed };
}
