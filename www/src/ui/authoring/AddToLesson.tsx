// The dialog that keeps what is showing as a page of a lesson.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { orRefusal } from "../../engine";
import { state } from "../../state/core/state";
import { readDocument } from "../../state/documents/document";
import { nameOf } from "../../state/documents/myWork";
import { documentsOf } from "../../state/documents/store";
import {
  addingRefusal,
  addToLesson,
  type Clicks,
  pageOf,
  placeIn,
  type Showing,
  showing,
} from "../../state/lesson/adding";
import { profile } from "../../state/search/shown";
import { t } from "../../words";
import { wordRefusal } from "../../words/problems";
import { Select, TextField } from "../fields";

/** Those that the example allows. Only a screen that steps through a search has a choice. */
function clicksFor(shown: Showing): Clicks[] {
  const { scene } = shown;
  if (!scene || (scene.mode !== "explore" && scene.mode !== "compare") || scene.panel === "growth") return [];
  const suits = (clicks: Clicks) => {
    if (clicks === "choice" || (clicks === "game" && profile.value.writtenOut)) return false;
    if (scene.mode === "compare") return clicks === "step" || clicks === "walk";
    return !orRefusal(() => pageOf({ ...shown, words: "", heading: "", clicks }))[1];
  };
  return (Object.keys(t.authoring.clicks) as Clicks[]).filter((clicks) => clicks === shown.clicks || suits(clicks));
}

export function AddToLesson() {
  const lessons = documentsOf("lesson").filter(readDocument);
  const [page, setPage] = useState(showing);
  const [to, setTo] = useState({ id: lessons[0]?.id ?? "", title: "" });
  const choices = useMemo(() => clicksFor(page), []);
  const form = useRef<HTMLFormElement>(null);
  // The dialog takes the focus when it opens, after its content's effects.
  useEffect(() => void requestAnimationFrame(() => form.current?.querySelector("input")?.focus()), []);
  const chosen = lessons.find(({ id }) => id === to.id);
  const add = (event: Event) => {
    event.preventDefault();
    addToLesson(to, page);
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
      {!chosen && (
        <TextField
          live
          label={t.authoring.title}
          placeholder={t.authoring.untitled}
          value={to.title}
          onChange={(title) => setTo({ ...to, title })}
        />
      )}
      <TextField
        live
        label={t.authoring.heading}
        value={page.heading}
        onChange={(heading) => setPage({ ...page, heading })}
      />
      <label class="field">
        <span>{t.authoring.words}</span>
        <textarea
          rows={3}
          value={page.words}
          onInput={({ currentTarget: { value } }) => setPage({ ...page, words: value })}
          onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && add(event)}
        />
      </label>
      {choices.length > 1 && (
        <Select
          label={t.authoring.clicker}
          value={page.clicks}
          choices={choices.map((clicks): [Clicks, string] => [clicks, t.authoring.clicks[clicks]])}
          onChange={(clicks) => setPage({ ...page, clicks })}
        />
      )}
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
        <p class="grow aside">{t.authoring.willBe(1 + (chosen ? placeIn(state.value, chosen) : 1))}</p>
        <button type="submit" class="primary">
          {t.authoring.add}
        </button>
      </div>
    </form>
  );
}
