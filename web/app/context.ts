import type { ReadonlySignal } from "@preact/signals-core";
import type { Core } from "../api/core.ts";
import type { Display } from "../player/display.ts";
import type { Notices } from "./notices.ts";
import type { Preferences } from "./preferences.ts";
import type { AppText } from "./text.ts";
import type { Workspace } from "./workspace.ts";

/** What every part of the page is built from. */
export interface App {
  core: Core;
  workspace: Workspace;
  preferences: Preferences;
  display: Display;
  text: ReadonlySignal<AppText>;
  notices: Notices;
}
