import { computed, effect, signal } from "@preact/signals-core";
import { startRuntime } from "../api/runtime.ts";
import { loadPart } from "../parts/load.ts";
import { inLanguage } from "../player/display.ts";
import { Player } from "../player/player.ts";
import type { View } from "../player/view.ts";
import { followAddress } from "./address.ts";
import type { App } from "./context.ts";
import { Notices } from "./notices.ts";
import { page } from "./page.ts";
import { Preferences } from "./preferences.ts";
import { APP_TEXT } from "./text.ts";
import { Workspace } from "./workspace.ts";

async function start(): Promise<void> {
  const view = signal<View>({});
  const preferences = new Preferences(view);
  const { display } = preferences;
  effect(() => {
    document.documentElement.lang = display.language.value;
    document.documentElement.dataset.theme = display.theme.value;
  });

  const runtime = await startRuntime();
  const text = inLanguage(display, APP_TEXT);
  const notices = new Notices(display, text);
  const workspace = new Workspace(runtime.core, view);
  const { draft } = workspace;
  effect(() => {
    document.title = text.value.title(view.value.title ?? text.value.kinds[workspace.kind.value]);
  });
  // A complaint is about the board that it was made on.
  effect(() => {
    draft.value.code.value;
    notices.clear();
  });
  followAddress(runtime.core, workspace, {
    opened: () => notices.clear(),
    refused: (error) => notices.explain(() => text.value.badLink, error),
  });

  const always = signal(true);
  const player = new Player({
    ...runtime,
    display,
    view,
    root: document,
    board: computed(() => draft.value.board.value),
    isMidStroke: computed(() => draft.value.isMidStroke.value),
    isAwake: always,
    isAttached: always,
  });
  const notLoaded = (): void => notices.refuse(() => player.text.value.notLoaded);
  const app: App = {
    ...runtime,
    workspace,
    player,
    preferences,
    display,
    text,
    notices,
    openShare: () => void loadPart("share").then(({ openShare }) => openShare(app), notLoaded),
    openChecker: (code) =>
      void Promise.all([loadPart("check"), loadPart("lab")]).then(
        async ([{ openChecker }, { sharedLab }]) => openChecker(app, await sharedLab(), code),
        notLoaded,
      ),
  };
  document.body.replaceChildren(...page(app));
}

start().catch((error: unknown) => {
  console.error(error);
  document.getElementById("fallback")?.classList.add("failed");
});
