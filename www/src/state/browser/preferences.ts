// What belongs to the reader rather than to the scene.

import { computed, signal } from "@preact/signals";
import { language } from "../../words/language";
import { embedded, setStored, stored } from "./storage";

const query = new URLSearchParams(location.search);

function preference<T extends string>(key: string, choices: T[], fallback: T): T {
  const wanted = query.get(key) ?? stored(key);
  return choices.find((choice) => choice === wanted) ?? fallback;
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;

language.value = preference("lang", ["en", "zh"], navigator.language.startsWith("zh") ? "zh" : "en");

export const theme = signal(preference<"light" | "dark">("theme", ["light", "dark"], prefersDark ? "dark" : "light"));
export const presenting = signal(false);
export const hasHeader = computed(() => !embedded && !presenting.value);
export const sideHidden = signal(false);
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const [NARROWEST_BOARD, WIDEST_BOARD] = [18, 60];
const boardWithinLimits = (percent: number) => Math.min(Math.max(percent, NARROWEST_BOARD), WIDEST_BOARD);
const storedBoard = Number(stored("board"));

/** The board's share of the width once it has been dragged. Until then it follows what is being shown. */
export const boardPercent = signal(storedBoard > 0 && !embedded ? boardWithinLimits(storedBoard) : null);

export function resizeBoard(percent: number | null): void {
  boardPercent.value = percent === null ? null : boardWithinLimits(percent);
  if (!embedded) setStored("board", String(boardPercent.value ?? ""));
}

export function switchLanguage(): void {
  language.value = language.value === "en" ? "zh" : "en";
  setStored("lang", language.value);
}

export function switchTheme(): void {
  theme.value = theme.value === "light" ? "dark" : "light";
  setStored("theme", theme.value);
}

/** Large type does not depend on full screen, which a frame or a phone may refuse. */
export function switchPresenting(): void {
  presenting.value = !presenting.value;
  if (presenting.value) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}
