import { useMemo, useState } from "preact/hooks";
import { randomTree, treeOffers } from "../../engine";
import { attempt } from "../../state/notice";
import { hasHeader } from "../../state/preferences";
import { openSource, withSource } from "../../state/scenes";
import { change } from "../../state/screen";
import { requested, session } from "../../state/session";
import { typed } from "../../state/typing";
import { t } from "../../words";
import { inLanguage } from "../../words/both";
import { wordNote, wordRefusal } from "../../words/problems";
import { TREE_EXAMPLES } from "../../words/trees";
import { MOST_U32 } from "../choices";
import { useDraft } from "../drafts";
import { Button, NumberField, Select } from "../fields";
import { Readings } from "../Readings";
import { TextBox } from "../TextBox";
import { UndoButtons } from "../UndoButtons";

function RandomTree() {
  const [shape, setShape] = useState({ branching: 3, plies: 3, seed: 1 });
  const generate = () =>
    attempt(() => openSource(randomTree({ branching: shape.branching, plies: shape.plies }, shape.seed)));
  const field = (key: keyof typeof shape, label: string) => (
    <NumberField
      label={label}
      value={shape[key]}
      range={[key === "seed" ? 0 : 1, MOST_U32]}
      onChange={(value) => setShape({ ...shape, [key]: value })}
    />
  );
  return (
    <div class="row ends">
      {field("branching", t.branching)}
      {field("plies", t.depth)}
      {field("seed", t.seed)}
      <Button onClick={generate}>{t.generate}</Button>
    </div>
  );
}

/** It always shows its title, so that the same example can be chosen again. */
function Examples() {
  const examples = TREE_EXAMPLES.map(({ source, title }): [string, string] => [source, inLanguage(title)]);
  const open = (source: string) => source && attempt(() => openSource(source));
  return (
    <Select
      bare
      label={t.examples}
      class="examples"
      value=""
      choices={[["", t.examples], ...examples]}
      onChange={open}
    />
  );
}

/** What the reader assumed, and a button for what a note offers. */
function Notes() {
  const { notes } = session.value.source;
  const { source } = session.value.scene;
  const offers = useMemo(() => (notes.length > 0 ? treeOffers(source) : []), [source, notes.length]);
  const take = (rewritten: string) => attempt(() => change(withSource(rewritten), { edits: "tree" }));
  return (
    <>
      {notes.map(wordNote).join(" ")}
      {source === requested.value.source &&
        offers.map((offer) => (
          <button key={offer.label} type="button" class="offer" onClick={() => take(offer.source)}>
            {t.useNotation(offer.label)}
          </button>
        ))}
    </>
  );
}

export function TreeText() {
  const { source, drafts } = requested.value;
  const [problem, edit] = useDraft("tree", drafts.tree, withSource);
  const [generating, setGenerating] = useState(false);
  return (
    <>
      <TextBox
        class="source"
        aria-label={t.treeText}
        aria-invalid={Boolean(problem)}
        value={drafts.tree ?? source}
        onText={(text) => edit(text, typed("tree", text))}
      />
      <p class={problem ? "problem" : "aside"} aria-live="polite">
        {problem ? wordRefusal(problem) : <Notes />}
      </p>
      {problem?.readings && <Readings readings={problem.readings} take={(rewritten) => edit(rewritten)} />}
      <div class="row wrap">
        {!hasHeader.value && <UndoButtons />}
        <Examples />
        <button type="button" aria-expanded={generating} onClick={() => setGenerating(!generating)}>
          {t.randomTree}
        </button>
      </div>
      {generating && <RandomTree />}
    </>
  );
}
