// The student's search as far as the log proves it: the nodes that it generated, and its move.

import { useCallback } from "preact/hooks";
import type { FailedTest, GeneratedNodes } from "../../engine";
import { theme } from "../../state/browser/preferences";
import { firstDifference } from "../../state/course/diagnosis";
import { sceneWith } from "../../state/scene/sceneText";
import type { Frame } from "../../state/search/searches";
import { t } from "../../words";
import { wordDifference } from "../../words/course";
import { language } from "../../words/language";
import { figureOfScene } from "../tree/figureOfScene";
import { StillTree } from "../tree/StillTree";

export function LoggedTree({ failure, generatedNodes }: { failure: FailedTest; generatedNodes: GeneratedNodes }) {
  const { sheet, extra, plies } = generatedNodes;
  const figureIn = useCallback(
    (frame: Frame) =>
      figureOfScene(sceneWith({ source: failure.source, options: { plies } }), {
        frame,
        sheet,
        omitsBlanks: true,
        onlyHere: extra,
      }),
    [failure, theme.value, language.value],
  );
  return (
    <section class="card tree logged" aria-label={t.autograder.loggedSearch}>
      <div class="strip row">
        <h2>{t.autograder.loggedSearch}</h2>
      </div>
      <StillTree
        figureIn={figureIn}
        focus={firstDifference(generatedNodes) ?? []}
        label={wordDifference(failure.difference)}
      />
      <p class="aside">{t.autograder.loggedKey}</p>
    </section>
  );
}
