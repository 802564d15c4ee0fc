// What covers the page, and is no part of the scene.
import { signal } from "@preact/signals";

export const dialog = signal<
  "myWork" | "share" | "qrCode" | "export" | "help" | "openInFull" | "overview" | "addToLesson" | null
>(null);
export const openDialog = (name: NonNullable<typeof dialog.value>) => (): void => {
  dialog.value = name;
};

/** The id of the one menu that is open. */
export const openMenu = signal<string | null>(null);
