// Where other people find the page.

import { computed, signal } from "@preact/signals";
import { carried } from "../../engine/lessonInFile";
import type { HandedOut } from "../lesson/handingOut";
import { isOpenedFromFile, pageAddress } from "./links";
import { setStored, stored } from "./storage";

/** Whether this page's own address leads nowhere on anyone else's device. */
export const isLocal =
  isOpenedFromFile || /^(127(\.\d+){3}|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(location.hostname);

/** As the user typed it. */
export const typedAddress = signal(stored("published") ?? "");

export function typeAddress(text: string): void {
  typedAddress.value = text.trim();
  setStored("published", typedAddress.value);
}

/** Where a local page is also published. A password, a query and a scene in the typed address are left out. */
export const publishedAddress = computed((): string | undefined => {
  if (!isLocal || !/^https?:\/\/\S+$/i.test(typedAddress.value)) return undefined;
  try {
    const { origin, pathname } = new URL(typedAddress.value);
    return origin + pathname;
  } catch {
    return undefined;
  }
});

export const addressInLinks = (folder = false): string => publishedAddress.value ?? pageAddress({ folder });

/** A lesson's HTML file, once it is published, opens that lesson by its address alone. */
export const needsNoScene = ({ id, text, page, homework }: HandedOut): boolean =>
  !isLocal && page === 0 && carried?.id === id && carried.text === text && !carried.homework === !homework;
