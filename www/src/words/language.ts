import { signal } from "@preact/signals";

/** `state/preferences` sets it. */
export const language = signal<"en" | "zh">("en");
