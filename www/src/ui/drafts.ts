// Text that is searched as it is typed. While it cannot be, it waits in the scene and the last good search stays.
import { useMemo } from "preact/hooks";
import { gameOf, orRefusal, type Refusal, type Scene, searchWithin, using } from "../engine";
import { isCode, openCode } from "../state/debugging";
import { attempt } from "../state/notice";
import { workOf } from "../state/scenes";
import { type Change, change } from "../state/screen";
import { QUICK_MILLISECONDS, requested } from "../state/session";

type Drafts = Scene["drafts"];

export function useDraft<Key extends keyof Drafts>(
  key: Key,
  draft: Drafts[Key],
  sceneOf: (draft: NonNullable<Drafts[Key]>) => Scene,
): [problem: Refusal | null, edit: (draft: NonNullable<Drafts[Key]>, how?: Change) => void] {
  const trial = (next: Scene) => using(gameOf(next), (game) => searchWithin(game, "main", QUICK_MILLISECONDS)?.free());
  const problem = useMemo(() => (draft === null ? null : orRefusal(() => trial(sceneOf(draft)))[1]), [draft]);
  const edit = (typed: NonNullable<Drafts[Key]>, how?: Change) => {
    // A draft goes into links, which carry no code.
    if (typeof typed === "string" && isCode(typed)) return void attempt(() => openCode(typed));
    const withDraft = (scene: Scene, draft: Drafts[Key]) => ({ ...scene, drafts: { ...scene.drafts, [key]: draft } });
    const [, refusal] = orRefusal(() => {
      const next = sceneOf(typed);
      // The tree's box takes a pasted maze too.
      change(withDraft(next, null), { ...how, edits: key === "tree" ? workOf(next.source) : key });
    });
    if (refusal) change(withDraft(requested.value, typed), { ...how, edits: key });
  };
  return [problem, edit];
}
