// What every export shares.

import type { Reel } from "../player/mode.ts";
import type { Look } from "./picture.ts";

export interface Job {
  reel: Reel;
  look: Look;
  signal: AbortSignal;
  /** From 0 to 1. */
  progress(done: number): void;
}

/** Lets the page draw and hear Cancel. It throws if the job has been cancelled. */
export async function breathe(job: Job, done: number): Promise<void> {
  job.progress(done);
  await new Promise((resume) => setTimeout(resume));
  job.signal.throwIfAborted();
}

/** At most `most` whole turns, evenly spread, the first and the last among them. */
export function thinned(turns: number, most: number): number[] {
  const count = Math.min(turns + 1, most);
  return Array.from({ length: count }, (_, at) =>
    Math.round((at * turns) / Math.max(1, count - 1)),
  );
}
