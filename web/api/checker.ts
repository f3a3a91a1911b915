// The core's stepwise checker, and the plain loop over it that the package offers.

import type { Board } from "./board.ts";
import type { Core } from "./core.ts";
import type {
  CheckerHandle,
  Diagnosis,
  FailureKind,
  FailureRecord,
  LabBindings,
  Trial,
} from "./lab-bindings.ts";
import type { Counterexample, Kind, Solution } from "./types.ts";

/** In the order of Reply::Type in cpp/boards/checker.hpp. */
const REPLY_TYPES = ["number", "error", "not-a-number", "slow", "unchecked"] as const;

/** What a solution did with a board. Whoever runs it may add more, and gets that back on a failure. */
export interface Reply {
  type: (typeof REPLY_TYPES)[number];
  value?: number;
}

export type Failure<R extends Reply> = FailureRecord & { reply: R };

export function replyOf(result: unknown): Reply {
  const value = typeof result === "bigint" ? Number(result) : result;
  return typeof value === "number" && !Number.isNaN(value)
    ? { type: "number", value }
    : { type: "not-a-number" };
}

export function failureOf(
  bindings: LabBindings,
  { type, value = 0 }: Reply,
  expected: number,
): FailureKind | undefined {
  return bindings.failureOf(REPLY_TYPES.indexOf(type), value, expected);
}

/** Hands out boards and takes replies, for as long as it is not disposed of. */
export class Checker<R extends Reply> {
  private readonly handle: CheckerHandle;
  private expected = 0;
  private count = 0;
  private found: Failure<R>[] = [];

  constructor(
    private readonly bindings: LabBindings,
    kind: Kind,
    first: Board[] = [],
  ) {
    this.handle = new bindings.Checker(kind, first);
  }

  /** The board to run next, which report() must follow. Nothing at the end. */
  next(): Trial | undefined {
    const wasShrinking = this.isShrinking;
    const trial = this.handle.next();
    this.expected = trial?.expected ?? 0;
    if (wasShrinking && !this.isShrinking) this.refresh();
    return trial;
  }

  report(reply: R): void {
    this.handle.report(REPLY_TYPES.indexOf(reply.type), reply.value ?? 0);
    if (failureOf(this.bindings, reply, this.expected) && this.isShrinking) this.refresh(reply);
    this.count++;
  }

  get failures(): Failure<R>[] {
    return this.found;
  }

  get passed(): number {
    return this.handle.passed();
  }

  get isShrinking(): boolean {
    return this.handle.isShrinking();
  }

  diagnosis(): Diagnosis | undefined {
    return this.handle.diagnosis();
  }

  dispose(): void {
    this.handle.delete();
  }

  private refresh(latest?: R): void {
    this.found = this.handle.failures().flatMap((record, at) => {
      const reply = record.number === this.count ? latest : this.found[at].reply;
      return reply ? [{ ...record, reply }] : [];
    });
  }
}

export function findCounterexample(
  core: Core<LabBindings>,
  kind: Kind,
  solution: Solution,
  deadline: number,
): Counterexample | null {
  const run = (board: Board): Reply & { actual: unknown } => {
    const { grid } = core.write(board);
    try {
      const actual = solution(grid);
      return { ...replyOf(actual), actual };
    } catch (error) {
      return { type: "error", actual: error };
    }
  };
  const checker = new Checker<ReturnType<typeof run>>(core.bindings, kind);
  try {
    for (
      let trial = checker.next();
      trial && !checker.failures[0]?.isMinimal;
      trial = checker.next()
    ) {
      checker.report(run(trial.board));
      if (performance.now() >= deadline) break;
    }
    const [failure] = checker.failures;
    return failure
      ? {
          puzzle: core.write(failure.board),
          expected: failure.expected,
          actual: failure.reply.actual,
        }
      : null;
  } finally {
    checker.dispose();
  }
}
