// Generate: the next exercise as it would be, and a worksheet of more like it.

import { useCallback } from "preact/hooks";
import { gameOf, sourceInfo, using } from "../../engine";
import { MOST_U32 } from "../../engine/limits";
import { presenting, theme } from "../../state/browser/preferences";
import { embedded } from "../../state/browser/storage";
import { wordFailure } from "../../state/core/notice";
import { requested } from "../../state/core/state";
import { sceneTask } from "../../state/core/tasks";
import { startAdding } from "../../state/lesson/adding";
import { makeExercise, makeWorksheet, nextSeed, preview, prunesIn } from "../../state/practice/generating";
import { setPractice } from "../../state/practice/sheet";
import { sceneWith } from "../../state/scene/sceneText";
import type { Frame } from "../../state/search/searches";
import { t } from "../../words";
import { joined } from "../../words/explain";
import { language } from "../../words/language";
import { Button, NumberField } from "../fields";
import { Headline } from "../Headline";
import { figureOfScene } from "../tree/figureOfScene";
import { StillTree } from "../tree/StillTree";

function Preview({ tree }: { tree: string }) {
  const { options } = requested.value;
  const figureIn = useCallback(
    (frame: Frame) => {
      const scene = sceneWith({ source: tree, options: { cutoff: options.cutoff } });
      const openUnknowns = using(gameOf(scene), sourceInfo).unknowns.map(([name]) => name);
      return figureOfScene(scene, { frame, sheet: {}, omitsBlanks: true, openUnknowns });
    },
    [tree, theme.value, language.value],
  );
  return <StillTree isWhole figureIn={figureIn} label={tree} />;
}

export function Generate() {
  const { options, practice } = requested.value;
  const { value: [tree] = [], error } = preview.value;
  const { ask } = practice.demands;
  const rules = joined(t.practice.leftToRight, prunesIn(ask) && t.frame.conventionInWords[options.cutoff]);
  return (
    <>
      <Headline detail={rules}>{t.practice.generateTitle}</Headline>
      <div class="workspace beside-nothing">
        <div class="stage">
          <div class="trees">
            <section class="card tree preview" aria-label={t.practice.preview}>
              {tree && <Preview key={tree} tree={tree} />}
              {error !== undefined && (
                <p role="alert" class="problem">
                  {wordFailure(error)()}
                </p>
              )}
              {!tree && error === undefined && <progress aria-label={t.frame.working} />}
            </section>
          </div>
        </div>
      </div>
      {error === undefined && (
        <footer>
          <div class="row wrap answer-controls">
            <Button primary onClick={makeExercise}>
              {t.practice.solveThis}
            </Button>
            <Button onClick={nextSeed}>{t.practice.anotherTree}</Button>
            {!presenting.value && !embedded && <Button onClick={startAdding}>{t.practice.addToHomework}</Button>}
            {!presenting.value && (
              <div class="row end">
                {sceneTask.progress.value !== null && <progress aria-label={t.frame.working} />}
                <NumberField
                  class="inline"
                  label={t.practice.exerciseCount}
                  value={practice.count}
                  range={[1, MOST_U32]}
                  onChange={(count) => setPractice({ count })}
                />
                <Button onClick={makeWorksheet}>{t.practice.makeWorksheet}</Button>
              </div>
            )}
          </div>
        </footer>
      )}
    </>
  );
}
