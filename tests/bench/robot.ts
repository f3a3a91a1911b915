import type { Puzzle } from "../../web/api/types.ts";
import { queueSearch } from "./queue-search.ts";
import { scattered, winding } from "./robot-boards.ts";
import { percentile, rounded, type Subject, timed } from "./subject.ts";

/** The median time a board of each contender. They take turns, so that noise hits all alike. */
function race(
  puzzles: Puzzle[],
  rounds: number,
  contenders: ((puzzle: Puzzle) => unknown)[],
): number[] {
  const times = contenders.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, contender] of contenders.entries()) {
      const [, ms] = timed(() => {
        for (const puzzle of puzzles) contender(puzzle);
      });
      times[at].push(ms / puzzles.length);
    }
  }
  return times.map((each) => percentile(each, 50));
}

export function benchRobot({ tandem, textbook }: Subject): void {
  const sets: [name: string, puzzles: Puzzle[], rounds: number][] = [
    ...[0, 7, 14, 21].map((percent): [string, Puzzle[], number] => [
      `100×100, ${percent}% walls`,
      scattered(tandem, percent, 10),
      31,
    ]),
    ["100×100, winding", Array(10).fill(winding(100)), 31],
    ["1000×1000, winding", [winding(1000)], 9],
  ];
  const rows = sets.map(([name, puzzles, rounds]) => {
    const [solve, queue, plain] = race(puzzles, rounds, [
      (puzzle) => tandem.solve(puzzle),
      (puzzle) => queueSearch(puzzle.grid),
      (puzzle) => textbook(puzzle, Infinity),
    ]);
    return [
      name,
      {
        "solve, ms": rounded(solve),
        "queue ÷ solve": rounded(queue / solve),
        "textbook ÷ solve": rounded(plain / solve),
      },
    ];
  });
  console.log("\nRobot, from number[][] to the Result");
  console.table(Object.fromEntries(rows));
}
