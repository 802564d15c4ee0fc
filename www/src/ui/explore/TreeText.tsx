import { useMemo, useState } from "preact/hooks";
import { orRefusal, randomTree, treeOffers } from "../../engine";
import { MOST_U32 } from "../../engine/limits";
import { openText } from "../../state/browser/files";
import { report } from "../../state/core/notice";
import { session } from "../../state/core/session";
import { requested } from "../../state/core/state";
import { editTreeText, isAnotherGame, problemOf, rewriteTree } from "../../state/scene/editing";
import { withSource } from "../../state/scene/scenes";
import { openSource } from "../../state/scene/sources";
import { t } from "../../words";
import { inLanguage } from "../../words/both";
import { wordNote, wordRefusal } from "../../words/problems";
import { TREE_EXAMPLES } from "../../words/trees";
import { Button, NumberField, Select } from "../fields";
import { Readings } from "../Readings";
import { TextBox } from "../TextBox";

function RandomTree() {
  const [shape, setShape] = useState({ branching: 3, plies: 3, seed: 1 });
  const generate = () => {
    const [tree, refusal] = orRefusal(() => randomTree({ branching: shape.branching, plies: shape.plies }, shape.seed));
    if (tree === null) report(refusal);
    else openSource(tree);
  };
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
      {field("branching", t.frame.branching)}
      {field("plies", t.frame.depth)}
      {field("seed", t.frame.seed)}
      <Button onClick={generate}>{t.frame.generate}</Button>
    </div>
  );
}

/** It always shows its title, so that the same example can be chosen again. */
function Examples() {
  const examples = TREE_EXAMPLES.map(({ source, title }): [string, string] => [source, inLanguage(title)]);
  const open = (source: string) => source && openSource(source);
  return (
    <Select
      bare
      label={t.trees.examples}
      class="examples"
      value=""
      choices={[["", t.trees.examples], ...examples]}
      onChange={open}
    />
  );
}

/** What the reader assumed, and a button for what a note offers. */
function Notes() {
  const { notes } = session.value.source;
  const { source } = session.value.scene;
  const offers = useMemo(() => (notes.length > 0 ? treeOffers(source) : []), [source, notes.length]);
  return (
    <>
      {notes.map(wordNote).join(" ")}
      {source === requested.value.source &&
        offers.map((offer) => (
          <button key={offer.label} type="button" class="offer" onClick={() => rewriteTree(offer.source)}>
            {t.trees.useNotation(offer.label)}
          </button>
        ))}
    </>
  );
}

export function TreeText() {
  const { source, drafts } = requested.value;
  const draft = drafts.tree;
  const problem = useMemo(() => (draft === null ? null : problemOf(() => withSource(requested.value, draft))), [draft]);
  const isGame = useMemo(() => draft !== null && !problem && isAnotherGame(draft), [draft]);
  const [generating, setGenerating] = useState(false);
  return (
    <>
      <TextBox
        class="source"
        aria-label={t.frame.treeText}
        aria-invalid={Boolean(problem)}
        value={drafts.tree ?? source}
        onText={editTreeText}
        onPasted={(_, text) => editTreeText(text, true)}
      />
      <p class={problem ? "problem" : "aside"} aria-live="polite">
        {problem ? wordRefusal(problem) : isGame ? t.work.readsAsGame : <Notes />}
        {isGame && (
          <button type="button" class="offer" onClick={() => openText(draft as string)}>
            {t.work.openAsGame}
          </button>
        )}
      </p>
      {problem?.readings && <Readings readings={problem.readings} take={rewriteTree} />}
      <div class="row wrap">
        <Examples />
        <button type="button" aria-expanded={generating} onClick={() => setGenerating(!generating)}>
          {t.frame.randomTree}
        </button>
      </div>
      {generating && <RandomTree />}
    </>
  );
}
