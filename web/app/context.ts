import type { ReadonlySignal } from "@preact/signals-core";
import type { Runtime } from "../api/runtime.ts";
import type { Display } from "../player/display.ts";
import type { Player } from "../player/player.ts";
import type { Notices } from "./notices.ts";
import type { Preferences } from "./preferences.ts";
import type { AppText } from "./text.ts";
import type { Workspace } from "./workspace.ts";

/** What every part of the page is built from. */
export interface App extends Runtime {
  workspace: Workspace;
  player: Player;
  preferences: Preferences;
  display: Display;
  text: ReadonlySignal<AppText>;
  notices: Notices;
  openShare(): void;
  /** With a text, the checker takes that as the solution. */
  openChecker(code?: string): void;
}
