// Text that is searched as it is typed. While it cannot be, it waits in the scene and the last good search stays.
import { useEffect, useMemo, useState } from "preact/hooks";
import { gameOf, isLong, isUnread, orRefusal, type Refusal, type Scene, searchWithin, using } from "../engine";
import { readIn } from "../engine/reading";
import { isCode, openCode } from "../state/debugging";
import { attempt, report } from "../state/notice";
import { workOf } from "../state/scenes";
import { adopt, type Change, change } from "../state/screen";
import { QUICK_MILLISECONDS, wanted } from "../state/world";
import { useBackground } from "./hooks";

type Drafts = Scene["drafts"];

const TYPING_PAUSE = 200;

/** A long text waits in its box while a worker reads it, and is then shown if it can be. Undefined until then. */
function useLongDraft(draft: string | null, sceneOf: (draft: string) => Scene): Refusal | null | undefined {
  const worker = useBackground();
  // Each text is tried once, so that a cancelled search does not start again.
  const [tried, setTried] = useState<{ draft: string; problem: Refusal | null }>();
  useEffect(() => {
    if (draft === null || tried?.draft === draft) return;
    const show = () => {
      if (wanted.value.drafts.tree === draft) setTried({ draft, problem: orRefusal(() => adopt(sceneOf(draft)))[1] });
    };
    const timer = setTimeout(() => readIn(worker, draft).then(show, report), TYPING_PAUSE);
    return () => {
      clearTimeout(timer);
      worker.cancel();
    };
  }, [draft]);
  return tried?.draft === draft ? tried.problem : undefined;
}

/** The problem is undefined while the draft is being read. */
export function useDraft<Key extends keyof Drafts>(
  key: Key,
  draft: Drafts[Key],
  sceneOf: (draft: NonNullable<Drafts[Key]>) => Scene,
): [problem: Refusal | null | undefined, edit: (draft: NonNullable<Drafts[Key]>, how?: Change) => void] {
  const trial = (next: Scene) => using(gameOf(next), (game) => searchWithin(game, "main", QUICK_MILLISECONDS)?.free());
  const long = key === "tree" && isLong(draft) ? (draft as string) : null;
  const longProblem = useLongDraft(long, sceneOf as (draft: string) => Scene);
  const problem = useMemo(() => (draft === null || long ? null : orRefusal(() => trial(sceneOf(draft)))[1]), [draft]);
  const edit = (typed: NonNullable<Drafts[Key]>, how?: Change) => {
    // A draft goes into links, which carry no code.
    if (typeof typed === "string" && isCode(typed)) return void attempt(() => openCode(typed));
    const withDraft = (scene: Scene, draft: Drafts[Key]) => ({ ...scene, drafts: { ...scene.drafts, [key]: draft } });
    const wait = () => change(withDraft(wanted.value, typed), { ...how, edits: key });
    if (key === "tree" && isUnread(typed as string)) return wait();
    const [, refusal] = orRefusal(() => {
      const next = sceneOf(typed);
      // The tree's box takes a pasted maze too.
      change(withDraft(next, null), { ...how, edits: key === "tree" ? workOf(next.source) : key });
    });
    if (refusal) wait();
  };
  return [long ? longProblem : problem, edit];
}
