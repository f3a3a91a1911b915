import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Theme } from "../board/palette.ts";

export type Language = "en" | "ko";

/** How the reader wants things shown. */
export interface Display {
  language: ReadonlySignal<Language>;
  theme: ReadonlySignal<Theme>;
  /** The number of the first row and column. */
  base: ReadonlySignal<number>;
  reducedMotion: ReadonlySignal<boolean>;
}

export function inLanguage<Text>(
  display: Display,
  texts: Record<Language, Text>,
): ReadonlySignal<Text> {
  return computed(() => texts[display.language.value]);
}

export function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}
