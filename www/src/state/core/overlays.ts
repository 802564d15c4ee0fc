// What covers the page, and is no part of the scene.
import { signal } from "@preact/signals";

export const dialog = signal<"lessons" | "myWork" | "share" | "export" | "keys" | "openInFull" | null>(null);
/** The trees of a worksheet that is ready to print. */
export const worksheet = signal<string[] | null>(null);
