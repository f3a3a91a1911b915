// Keeps the address and the workspace in step, both ways.

import { effect } from "@preact/signals-core";
import type { Core } from "../api/core.ts";
import type { Workspace } from "./workspace.ts";

// Browsers ignore replaceState, or throw, past a rate: Safari's strictest is 100 calls in 30 s.
// A burst goes through at once, so that the address is up to date at any human pace.
const BURST = 20;
const REFILL_MS = 400;

export function linkTo(code: string): string {
  return `${location.href.split("#")[0]}#${code}`;
}

function rationed(action: () => void): () => void {
  let spentUntil = 0;
  let isWaiting = false;
  const attempt = (): void => {
    if (isWaiting) return;
    const now = performance.now();
    const wait = spentUntil - now - BURST * REFILL_MS;
    if (wait <= 0) {
      spentUntil = Math.max(spentUntil, now) + REFILL_MS;
      action();
      return;
    }
    isWaiting = true;
    setTimeout(() => {
      isWaiting = false;
      attempt();
    }, wait);
  };
  return attempt;
}

export interface AddressListener {
  opened(): void;
  refused(error: unknown): void;
}

export function followAddress(core: Core, workspace: Workspace, listener: AddressListener): void {
  const write = rationed(() => {
    const code = workspace.draft.peek().code.peek();
    // A link's options stay for as long as its puzzle does.
    if (location.hash.split("&")[0] === `#${code}`) return;
    try {
      history.replaceState(null, "", linkTo(code));
    } catch {
      // Some frames may not change their address. Copy link does not read it.
    }
  });

  const read = (fragment: string): void => {
    try {
      if (fragment.length > 1) {
        workspace.visit(core.decode(fragment));
        listener.opened();
      }
    } catch (error) {
      listener.refused(error);
    }
    write();
  };

  read(location.hash);
  // By the time of the event, a write that was waiting may have put the old code back.
  addEventListener("hashchange", (event) => read(new URL(event.newURL).hash));
  effect(() => {
    workspace.draft.value.code.value;
    write();
  });
}
