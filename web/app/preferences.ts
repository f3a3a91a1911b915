import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import { type Display, type Language, mediaSignal } from "../player/display.ts";
import { recall, remember } from "./storage.ts";

export interface Preference<Value> {
  readonly current: ReadonlySignal<Value>;
  choose(value: Value): void;
}

/** Follows `usual` until the reader makes a choice, and that from then on. */
export function preference<Value extends string | number>(
  name: string,
  values: readonly Value[],
  usual: () => Value,
): Preference<Value> {
  const chosen = signal(values.find((value) => `${value}` === recall(name)));
  return {
    current: computed(() => chosen.value ?? usual()),
    choose(value) {
      chosen.value = value;
      remember(name, `${value}`);
    },
  };
}

export function browserLanguage(): Language {
  const known = [...navigator.languages, navigator.language].find((tag) => /^(ko|en)\b/i.test(tag));
  return known?.toLowerCase().startsWith("ko") ? "ko" : "en";
}

export class Preferences {
  private readonly prefersDark = mediaSignal("(prefers-color-scheme: dark)");
  readonly language = preference("language", ["en", "ko"], browserLanguage);
  readonly theme = preference("theme", ["light", "dark"], () =>
    this.prefersDark.value ? "dark" : "light",
  );
  readonly base = preference<number>("base", [0, 1], () => 1);

  readonly display: Display = {
    language: this.language.current,
    theme: this.theme.current,
    base: this.base.current,
    reducedMotion: mediaSignal("(prefers-reduced-motion: reduce)"),
  };
}
