// The tree before it is searched. A reader can pick a move or leaves on it.

import { useCallback } from "preact/hooks";
import { type Figure, figureOf } from "../../engine";
import { presenting } from "../../state/browser/preferences";
import { same } from "../../state/core/same";
import { pick, quizMark, response } from "../../state/quiz/answering";
import { posed, stage } from "../../state/quiz/current";
import { type Frame, figureRequest, screenFrame } from "../../state/search/searches";
import { t } from "../../words";
import { edgeAt, nodeAt } from "../tree/pointing";
import { SpokenTree } from "../tree/SpokenTree";
import { StillTree } from "../tree/StillTree";

function setScreenFrame(frame: Frame | null): void {
  screenFrame.value = frame;
}

export function QuestionTree() {
  const request = figureRequest("main", null);
  const { search, view, style } = request;
  const [leaves, { picked }] = [posed.value?.leaves ?? [], response.value];
  // The room must not see what was picked at the lectern.
  const picks = stage.value === "hidden" && !presenting.value && posed.value?.question.code;
  const cuts = leaves.filter((_, index) => picked.includes(index)).map(({ path }) => path);
  // The chosen move is drawn in the colour of the best line.
  const choice = quizMark.value?.code === "wrongMove" ? undefined : picked[0];
  const sheet = picks === "move" ? { choice } : picks === "pruned" ? { cuts } : style.sheet;
  const figureIn = useCallback(
    (frame: Frame) => figureOf({ ...request, style: { ...style, sheet, frame } }),
    [search, JSON.stringify([view, style, sheet])],
  );
  const onClick = (figure: Figure, point: [number, number]) => {
    const node = nodeAt(figure, point) ?? edgeAt(figure, point);
    const leaf = leaves.findIndex(({ path }) => same(path, node?.path));
    if (picks === "move" && node?.path[0] !== undefined && !node.range) pick(node.path[0]);
    if (picks === "pruned" && leaf >= 0) pick(leaf);
  };
  return (
    <section class="card tree" aria-label={t.frame.searchTree}>
      <StillTree
        figureIn={figureIn}
        focus={view.selected ?? style.marked?.path}
        isWhole={presenting.value}
        onClick={onClick}
        onFrame={setScreenFrame}
      >
        {(figure) => <SpokenTree figure={figure} label={t.frame.searchTree} />}
      </StillTree>
    </section>
  );
}
