// What survives a reload. Later releases must read all of this; docs/links.md has the format.
// Storage may be blocked, full or scribbled on, and then the page simply remembers less.

import type { Core } from "../api/core.ts";
import type { Kind } from "../api/types.ts";

const PREFIX = "tandem.v1.";
const MOST_CODES = 20;
const MOST_CHARACTERS = 400_000;

export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it was stored. */
export function remember(name: string, value: string): boolean {
  try {
    localStorage.setItem(PREFIX + name, value);
    return true;
  } catch {
    return false;
  }
}

/** The reader's last boards of one kind, oldest first. */
export function recallBoards(core: Core, kind: Kind): string[] {
  return (recall(kind) ?? "").split(" ").filter((code) => {
    try {
      return core.decode(code).kind === kind;
    } catch {
      return false;
    }
  });
}

/** Keeps a few steps of undo too, so that a reload cannot make a link's overwriting final. */
export function rememberBoards(kind: Kind, codes: string[]): void {
  const kept = codes.slice(-MOST_CODES);
  let length = kept.reduce((sum, code) => sum + code.length, 0);
  while (kept.length > 1 && length > MOST_CHARACTERS) length -= kept.shift()?.length ?? 0;
  if (!remember(kind, kept.join(" "))) remember(kind, kept[kept.length - 1]);
}
