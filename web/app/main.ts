import { effect } from "@preact/signals-core";
import { startRuntime } from "../api/runtime.ts";
import { inLanguage } from "../player/display.ts";
import { followAddress } from "./address.ts";
import type { App } from "./context.ts";
import { acceptDroppedFiles } from "./files.ts";
import { Notices } from "./notices.ts";
import { page } from "./page.ts";
import { Preferences } from "./preferences.ts";
import { APP_TEXT } from "./text.ts";
import { Workspace } from "./workspace.ts";

async function start(): Promise<void> {
  const preferences = new Preferences();
  const { display } = preferences;
  effect(() => {
    document.documentElement.lang = display.language.value;
    document.documentElement.dataset.theme = display.theme.value;
  });

  const { core, solver } = await startRuntime();
  const text = inLanguage(display, APP_TEXT);
  const notices = new Notices(display, text);
  const workspace = new Workspace(core);
  const app: App = { core, workspace, preferences, display, text, notices };

  effect(() => {
    document.title = text.value.title(text.value.kinds[workspace.kind.value]);
  });
  // A complaint is about the board that it was made on.
  effect(() => {
    workspace.draft.value.code.value;
    notices.clear();
  });
  followAddress(core, workspace, {
    opened: () => notices.clear(),
    refused: (error) => notices.explain(() => text.value.badLink, error),
  });
  acceptDroppedFiles(app);
  document.body.replaceChildren(...page(app, solver));
}

start().catch((error: unknown) => {
  console.error(error);
  document.getElementById("fallback")?.classList.add("failed");
});
