import { benchBoards } from "./board-set.ts";
import { benchRobot } from "./robot.ts";
import { loadSubject } from "./subject.ts";

const OWN_FILES = ["tests/data/carts-everyday.jsonl", "tests/data/carts-tangled.jsonl"];

export async function bench(files: string[]): Promise<void> {
  const subject = await loadSubject();
  const tellMemory = (): void =>
    console.log(`  peak memory       ${(subject.peakBytes() / 2 ** 20).toFixed(1)} MB`);
  for (const file of files.length > 0 ? files : OWN_FILES) {
    benchBoards(subject, file);
    tellMemory();
  }
  if (files.length > 0) return;
  benchRobot(subject);
  tellMemory();
}
