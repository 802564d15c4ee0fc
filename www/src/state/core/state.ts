// All that an action can change. Only `dispatch` writes it.

import { computed, signal } from "@preact/signals";
import type { CourseFile, Options, Scene } from "../../engine";
import type { Run } from "../course/findings";
import type { Document } from "../documents/document";
import type { DocumentKind } from "../documents/kinds";
import type { UndoHistory } from "./undoHistory";

/** A document as it was when it was opened or last edited here. */
export interface Version {
  id: string;
  changed: number;
}

export type OpenDocuments = Partial<Record<DocumentKind, Version>>;

/**
 * Something that brings settings of its own, which must not outlast it: a lesson's example, a replay, a finding,
 * the search behind an answer in Play, or an exercise that stands in for a game too large to practise on.
 */
export interface Detour {
  kind: "example" | "replay" | "finding" | "question" | "exercise";
  from: Screen;
  /** The options that it brought. Any others are the user's choice. */
  options: Options;
}

/** What Undo, Back and a reload return to. */
export interface Screen {
  scene: Scene;
  /** Whatever else is in the scene is unsaved, and becomes a document at its first edit. */
  open: OpenDocuments;
  detour: Detour | null;
}

/** A class's table, or the work of one of its rows. A student's `document` is in no store, and `ownRun` comes back after it. */
export type ClassView =
  | { shows: "table" }
  | { shows: "sheet"; row: string }
  | { shows: "code"; row: string; document: Document; modules: CourseFile[]; ownRun?: Run | null };

export interface State extends Screen {
  undo: UndoHistory;
  /** The document that last had to leave the screen, and that screen. */
  closed: { id: string; screen: Screen } | null;
  run: Run | null;
  /** It is no part of the screen, so that it is never saved. */
  classView?: ClassView | null;
}

/** `start` sets it before anything reads it. */
export const state = signal(undefined as unknown as State);

export const screenOf = ({ scene, open, detour }: Screen): Screen => ({ scene, open, detour });

export const classView = computed(() => state.value.classView ?? null);

/** A student's code, while it takes the place of the user's own in My code. */
export const submission = computed(() => (classView.value?.shows === "code" ? classView.value.document : undefined));

/** The scene that the user asked for, whose search may still be running. Controls show this one. */
export const requested = computed(() => state.value.scene);

/** A step changes neither of these, so what reads only them is not drawn again. */
export const requestedMode = computed(() => requested.value.mode);
export const requestedSource = computed(() => requested.value.source);
