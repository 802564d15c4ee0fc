// The dialog that keeps what is showing as a page of a lesson.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { orRefusal } from "../../engine";
import { MOST_U32 } from "../../engine/limits";
import { state } from "../../state/core/state";
import { readDocument } from "../../state/documents/document";
import { nameOf, supersededLessons } from "../../state/documents/myWork";
import { openDocument } from "../../state/documents/open";
import { documentsOf } from "../../state/documents/store";
import {
  addingRefusal,
  addToLesson,
  askedNode,
  type Clicks,
  generates,
  inPlaceOf,
  isAboutNode,
  isMarked,
  pageLeft,
  pageOf,
  placeIn,
  type Showing,
  showing,
  untitled,
} from "../../state/lesson/adding";
import { profile } from "../../state/search/shown";
import { t } from "../../words";
import { wordRefusal } from "../../words/problems";
import { NumberField, Select, TextField } from "../fields";

/** Those that the example allows. Only Generate, or a screen that steps through a search, has a choice. */
function clicksFor(shown: Showing): Clicks[] {
  const { scene } = shown;
  const steps = (scene?.mode === "explore" || scene?.mode === "compare") && scene.panel !== "growth";
  if (!scene || !(steps || generates(scene))) return [];
  const suits = (clicks: Clicks) => {
    if (clicks === "choice" || (clicks === "game" && profile.value.writtenOut)) return false;
    if (generates(scene) && (clicks === "walk" || clicks === "game")) return false;
    if (scene.mode === "compare") return clicks === "step" || clicks === "walk";
    return !orRefusal(() => pageOf({ ...shown, words: "", heading: "", clicks }))[1];
  };
  return (Object.keys(t.authoring.clicks) as Clicks[]).filter((clicks) => clicks === shown.clicks || suits(clicks));
}

const wordClicks = ({ scene }: Showing, clicks: Clicks): string =>
  generates(scene) && clicks === "step" ? t.authoring.wholeSheet : t.authoring.clicks[clicks];

function wordNode(page: Showing): string | null {
  if (generates(page.scene)) return t.authoring.ownTrees;
  if (!isAboutNode(page.clicks)) return null;
  if (!askedNode(page)) return t.authoring.noNode[page.clicks];
  return askedNode(page) === page.scene?.quiz?.at ? t.authoring.markedNode : t.authoring.selectedNode;
}

export function AddToLesson() {
  const lessons = documentsOf("lesson").filter(
    (one) => readDocument(one) && (!supersededLessons.value.has(one) || pageLeft(state.value, one) !== undefined),
  );
  const [shown] = useState(showing);
  const [to, setTo] = useState({ id: (openDocument(state.value, "lesson") ?? lessons[0])?.id ?? "", title: "" });
  const [way, setWay] = useState<"add" | "replace">("add");
  const [edits, setEdits] = useState<Partial<Showing>>({});
  const chosen = lessons.find(({ id }) => id === to.id);
  const left = chosen && pageLeft(state.value, chosen);
  const replacement = useMemo(
    () => (chosen && left !== undefined ? inPlaceOf(shown, chosen, left) : null),
    [chosen, left],
  );
  const offered = (way === "replace" && replacement) || shown;
  const replaces = offered === replacement ? left : undefined;
  const choices = useMemo(() => clicksFor(offered), [offered]);
  const clicks = choices.find((one) => one === edits.clicks) ?? offered.clicks;
  const page = { ...offered, ...edits, clicks };
  const node = wordNode(page);
  const form = useRef<HTMLFormElement>(null);
  // The dialog takes the focus when it opens, after its content's effects.
  useEffect(() => void requestAnimationFrame(() => form.current?.querySelector("input")?.focus()), []);
  const number = 1 + (chosen ? placeIn(state.value, chosen) : 1);
  const add = (event: Event) => {
    event.preventDefault();
    addToLesson({ ...to, replaces }, page);
  };
  return (
    <form class="stack adding" ref={form} data-own-undo onSubmit={add}>
      {lessons.length > 0 && (
        <Select
          label={t.work.documentKinds.lesson}
          value={to.id}
          choices={[...lessons.map((one): [string, string] => [one.id, nameOf(one)]), ["", t.authoring.aNewLesson]]}
          onChange={(id) => setTo({ ...to, id })}
        />
      )}
      {replacement && left !== undefined && (
        <Select
          label={t.authoring.where}
          value={way}
          choices={{ add: t.authoring.asNewPage(number), replace: t.authoring.inPlaceOf(left + 1) }}
          onChange={setWay}
        />
      )}
      {!chosen && (
        <TextField
          live
          label={t.authoring.title}
          placeholder={untitled(page)}
          value={to.title}
          onChange={(title) => setTo({ ...to, title })}
        />
      )}
      <TextField
        live
        label={t.authoring.heading}
        value={page.heading}
        onChange={(heading) => setEdits({ ...edits, heading })}
      />
      <label class="field">
        <span>{t.authoring.words}</span>
        <textarea
          rows={3}
          value={page.words}
          onInput={({ currentTarget: { value } }) => setEdits({ ...edits, words: value })}
          onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && add(event)}
        />
      </label>
      {choices.length > 1 && (
        <Select
          label={t.authoring.clicker}
          value={page.clicks}
          choices={choices.map((clicks): [Clicks, string] => [clicks, wordClicks(page, clicks)])}
          onChange={(clicks) => setEdits({ ...edits, clicks })}
        />
      )}
      {isMarked(page) && (
        <NumberField
          label={t.authoring.points}
          value={page.settings.points}
          range={[0, MOST_U32]}
          onChange={(points) => setEdits({ ...edits, settings: { ...page.settings, points } })}
        />
      )}
      {node && <p class="aside">{node}</p>}
      {page.losses.map((loss) => (
        <p key={loss} class="loss">
          {t.authoring.losses[loss]}
        </p>
      ))}
      {addingRefusal.value && (
        <p role="alert" class="problem">
          {wordRefusal(addingRefusal.value)}
        </p>
      )}
      <div class="row">
        <p class="grow aside">
          {replaces === undefined ? !replacement && t.authoring.willBe(number) : t.authoring.checkWords}
        </p>
        <button type="submit" class="primary">
          {replaces === undefined ? t.authoring.add : t.authoring.replace}
        </button>
      </div>
    </form>
  );
}
