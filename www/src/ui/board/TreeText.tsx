import { useState } from "preact/hooks";
import { randomTree } from "../../engine";
import { attempt } from "../../state/notice";
import { hasHeader } from "../../state/preferences";
import { openSource, withSource } from "../../state/scenes";
import { typed } from "../../state/typing";
import { wanted, world } from "../../state/world";
import { t } from "../../words";
import { wordNote, wordRefusal } from "../../words/problems";
import { MOST_U32 } from "../choices";
import { useDraft } from "../drafts";
import { Button, NumberField } from "../fields";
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

export function TreeText() {
  const { source, drafts } = wanted.value;
  const [problem, change] = useDraft("tree", drafts.tree, withSource);
  const [generating, setGenerating] = useState(false);
  const remark = world.value.source.notes.map(wordNote).join(" ") || t.treeForms;
  return (
    <>
      <textarea
        class="source"
        aria-label={t.treeText}
        aria-invalid={problem !== null}
        spellcheck={false}
        value={drafts.tree ?? source}
        onInput={({ currentTarget: { value } }) => change(value, typed("tree", value))}
      />
      <p class={problem ? "problem" : "aside"} aria-live="polite">
        {problem ? wordRefusal(problem) : remark}
      </p>
      <div class="row">
        {!hasHeader.value && <UndoButtons />}
        <button type="button" aria-expanded={generating} onClick={() => setGenerating(!generating)}>
          {t.randomTree}
        </button>
      </div>
      {generating && <RandomTree />}
    </>
  );
}
