// The student's search as far as the log proves it: the nodes that it generated, and its move.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { drawFigureOn, prepare } from "../../draw/marks";
import { type FailedTest, figureOf, type GeneratedNodes, gameOf, orRefusal, searchWithin, using } from "../../engine";
import { theme } from "../../state/browser/preferences";
import { same } from "../../state/core/same";
import { QUICK_MILLISECONDS } from "../../state/core/session";
import { firstDifference } from "../../state/course/diagnosis";
import { sceneWith } from "../../state/scene/sceneText";
import { t } from "../../words";
import { wordDifference } from "../../words/course";
import { figureWords } from "../../words/games";
import { useSize } from "../hooks";
import { type Side, TreeCamera } from "../tree/camera";
import { MoreArrows } from "../tree/MoreArrows";

/** It is never folded, so it gives up some size to be seen whole. Past that it is panned. */
const SHRINKS_TO = 0.86;

interface Props {
  failure: FailedTest;
  generatedNodes: GeneratedNodes;
}

function figureFor({ failure, generatedNodes: { sheet, extra, plies } }: Props, frame: [number, number]) {
  const scene = sceneWith({ source: failure.source, options: { plies } });
  const search = using(gameOf(scene), (game) => searchWithin(game, "main", QUICK_MILLISECONDS));
  const style = { frame, theme: theme.value, words: figureWords(), sheet, omitsBlanks: true, onlyHere: extra };
  return search && using(search, () => figureOf({ search, view: {}, style }));
}

export function LoggedTree(props: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(holder);
  const { width, height, unit } = size;
  const figure = useMemo(
    () => width > 0 && orRefusal(() => figureFor(props, [width / unit, height / unit]))[0],
    [props.failure, size, theme.value, t.autograder.loggedSearch],
  );
  const camera = useRef<TreeCamera>(null);
  const [hiddenSides, setHiddenSides] = useState<Side[]>([]);
  useLayoutEffect(() => {
    if (!figure) return;
    const target = canvas.current as HTMLCanvasElement;
    const own = new TreeCamera(target, (shown, view) => {
      drawFigureOn(prepare(target, width, height), shown, view, width, height);
      setHiddenSides(own.hiddenSides());
    });
    camera.current = own;
    const difference = firstDifference(props.generatedNodes);
    const focus = figure.nodes.findIndex(({ path }) => same(path, difference));
    own.follow({ ...figure, focus: Math.max(0, focus) }, size, SHRINKS_TO * unit);
    return () => own.dispose();
  }, [figure]);
  return (
    <section class="card tree logged" aria-label={t.autograder.loggedSearch}>
      <div class="strip row">
        <h2>{t.autograder.loggedSearch}</h2>
      </div>
      <div class="canvas" ref={holder}>
        <canvas ref={canvas} hidden={!figure} role="img" aria-label={wordDifference(props.failure.difference)} />
        <MoreArrows sides={hiddenSides} onPan={(side) => camera.current?.panTo(side)} />
      </div>
      <p class="aside">{t.autograder.loggedKey}</p>
    </section>
  );
}
