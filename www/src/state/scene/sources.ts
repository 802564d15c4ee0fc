// Opening another game, tree or maze under the user's settings.

import { constants, kindOf, type Options, opening, profileOf, type Scene } from "../../engine";
import { t } from "../../words";
import { wordNote } from "../../words/problems";
import type { Change } from "../core/change";
import { action } from "../core/dispatch";
import { notice } from "../core/notice";
import { session } from "../core/session";
import type { Screen } from "../core/state";
import { type Document, textOf, versionOf } from "../documents/document";
import type { DocumentKind } from "../documents/kinds";
import { documentAt } from "../documents/open";
import { ownScreen, withOwnSettings } from "./detours";
import { resetView, withFormula, withSource } from "./scenes";

/** The name of a built-in maze stands for it. */
export const builtInMaze = (name: string): string | undefined => new Map(constants().mazes).get(name.trim());

/** The kind of work that a source is. */
export function kindOfWork(source: string): DocumentKind {
  const kind = kindOf(source);
  if (kind === "maze" || builtInMaze(source)) return "maze";
  return kind === "test" || profileOf(kind)?.writtenOut ? "tree" : "scene";
}

/** `adjust` has the last word on the scene, but for a depth at which it would not open at once. */
export function sourceOpened(
  screen: Screen,
  source: string,
  adjust = (scene: Scene) => scene,
): Change & { scene: Scene } {
  // The formula that was in use comes back after a look at another game.
  const version = screen.open.formula ?? ownScreen(screen).open.formula;
  const formula = kindOf(source) === "maze" ? documentAt(version) : undefined;
  const own = withOwnSettings(screen);
  const carried = { ...withSource(own, source), lesson: null, pace: null };
  const next = adjust(formula ? withFormula(carried, textOf(formula)) : carried);
  const { options, lowered, addsTable } = opening(source, next.options, own.source);
  const sayNotes = () => {
    const notes = session.value.scene.source === source ? session.value.source.notes : [];
    const lines = () =>
      [...notes.map(wordNote), lowered && t.frame.depthLowered, addsTable && t.frame.tableAdded].filter(Boolean);
    if (lines().length > 0) notice.value = { text: () => lines().join("\n") };
  };
  return {
    scene: resetView(next, { options: options as Options }),
    open: formula ? { formula: version } : {},
    detour: null,
    addsToHistory: true,
    after: sayNotes,
  };
}

/** With `document`, the source is that document's. */
export const openSource = action(
  { undo: "step", whilePending: true, reads: (_, source: string) => source },
  (state, source: string, document?: Document) => {
    const change = sourceOpened(state, source);
    return document ? { ...change, open: { ...change.open, [document.kind]: versionOf(document) } } : change;
  },
);

/** Other rules for the game on screen. A lesson's settings stay, since it is still the lesson's game. */
export const changeRules = action({ undo: "step", whilePending: true }, (state, source: string) => ({
  ...sourceOpened({ ...state, detour: null }, source),
  detour: state.detour,
}));
