// A lesson's picture: the position of its first page, or that page's tree when it has been searched.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { drawFigureOn, prepare } from "../../draw/marks";
import { figureOf, gameOf, type Scene, using } from "../../engine";
import { theme } from "../../state/browser/preferences";
import type { Lesson } from "../../state/scene/lessons";
import { sceneWith } from "../../state/scene/sceneText";
import { figureWords } from "../../words/games";
import { boardOf } from "../board/boards";
import { useSize } from "../hooks";

function TreeCover({ scene }: { scene: Scene }) {
  const [holder, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const size = useSize(holder);
  useLayoutEffect(() => {
    const { width, height } = size;
    const style = { theme: theme.value, words: figureWords() };
    const figure = using(gameOf(scene), (game) =>
      using(game.search(), (search) => figureOf({ search, view: {}, style })),
    );
    const drawnWidth = figure.width - figure.margin;
    const k = Math.min(width / drawnWidth, height / figure.height);
    const camera = { x: (width - drawnWidth * k) / 2 - figure.margin * k, y: (height - figure.height * k) / 2, k };
    const context = prepare(canvas.current as HTMLCanvasElement, width, height);
    if (k > 0) drawFigureOn(context, { ...figure, margin: 0, layers: [] }, camera, width, height);
  }, [size, theme.value]);
  return (
    <div class="canvas grow" ref={holder}>
      <canvas ref={canvas} />
    </div>
  );
}

export function Cover({ lesson }: { lesson: Lesson }) {
  const scene = useMemo(() => sceneWith(lesson.pages[0]?.scene ?? {}), [lesson]);
  const position = useMemo(() => using(gameOf(scene), (game) => game.position()), [scene]);
  const Diagram = boardOf(position.kind)?.Diagram;
  return (
    <div class="cover" aria-hidden="true">
      {Diagram ? <Diagram position={position} /> : <TreeCover scene={scene} />}
    </div>
  );
}
