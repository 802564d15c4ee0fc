// Text that is searched as it is typed. While it cannot be, it waits in the scene and the last good search stays.
import { useMemo } from "preact/hooks";
import { gameOf, orRefusal, type Refusal, type Scene, searchWithin, using } from "../engine";
import { showUndoably } from "../state/scenes";
import { annotate, QUICK_WORK } from "../state/world";

type Drafts = Scene["drafts"];

export function useDraft<Key extends keyof Drafts>(
  key: Key,
  draft: Drafts[Key],
  sceneOf: (draft: NonNullable<Drafts[Key]>) => Scene,
): [problem: Refusal | null, change: (draft: NonNullable<Drafts[Key]>) => void] {
  const trial = (next: Scene) => using(gameOf(next), (game) => searchWithin(game, "main", QUICK_WORK)?.free());
  const problem = useMemo(() => (draft === null ? null : orRefusal(() => trial(sceneOf(draft)))[1]), [draft]);
  const change = (typed: NonNullable<Drafts[Key]>) => {
    const [, refusal] = orRefusal(() => {
      const next = sceneOf(typed);
      showUndoably({ ...next, drafts: { ...next.drafts, [key]: null } }, true);
    });
    if (refusal) annotate(({ drafts }) => ({ drafts: { ...drafts, [key]: typed } }));
  };
  return [problem, change];
}
