import type { Bindings, SearchHandle } from "./bindings.ts";
import type { Outcome } from "./board.ts";

/** The work between two looks at the clock: a fraction of a millisecond. */
const WORK_PER_SLICE = 20_000;

/** One solve in the core. It can be continued for as long as it is not disposed of. */
export class Search {
  constructor(
    private readonly bindings: Bindings,
    private readonly handle: SearchHandle,
  ) {}

  /** Runs one slice, and more until `deadline` by performance.now(). Says whether it is decided. */
  runUntil(deadline: number): boolean {
    while (!this.bindings.advance(this.handle, WORK_PER_SLICE)) {
      if (performance.now() >= deadline) return false;
    }
    return true;
  }

  /** Runs until `deadline`, and disposes of the search. */
  finish(deadline: number): Outcome {
    try {
      this.runUntil(deadline);
      return this.outcome();
    } finally {
      this.dispose();
    }
  }

  outcome(): Outcome {
    return this.bindings.outcomeOf(this.handle);
  }

  dispose(): void {
    this.bindings.endSearch(this.handle);
  }
}
