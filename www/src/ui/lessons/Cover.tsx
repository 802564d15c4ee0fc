// A small picture of a page: its position, its tree, or else its words.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { drawWholeFigure, prepare } from "../../draw/marks";
import { figureOf, gameOf, isLong, needsMap, orRefusal, type Scene, searchWithin, using } from "../../engine";
import { theme } from "../../state/browser/preferences";
import { QUICK_MILLISECONDS } from "../../state/core/session";
import type { Page } from "../../state/lesson/lessons";
import { figureWords } from "../../words/games";
import { boardOf } from "../board/boards";
import { useSize } from "../hooks";
import { Prose } from "./Prose";

/** A larger tree is folded to this, so that its numbers can still be told. */
const FRAME: [number, number] = [520, 330];

function TreeCover({ scene, step, frame }: { scene: Scene; step: number | null; frame: [number, number] }) {
  const [holder, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const size = useSize(holder);
  useLayoutEffect(() => {
    const { width, height } = size;
    const context = prepare(canvas.current as HTMLCanvasElement, width, height);
    const [search] = orRefusal(() => using(gameOf(scene), (game) => searchWithin(game, "main", QUICK_MILLISECONDS)));
    if (!search) return;
    const isLarge = needsMap(search);
    const view = { step: step === null ? null : Math.min(step, search.result().lastStep) };
    // A sheet has the tree in full colour, and nothing of its search.
    const unsolved = step === 0 && (!isLarge || scene.quiz) && { hidesSearch: true, sheet: {}, omitsBlanks: true };
    const style = { theme: theme.value, words: figureWords(), ...unsolved };
    const figure = using(search, () => {
      const whole = figureOf({ search, view, style });
      const fits = whole.width <= frame[0] && whole.height <= frame[1];
      return fits ? whole : figureOf({ search, view, style: { ...style, frame } });
    });
    drawWholeFigure(context, figure, width, height);
  }, [size, theme.value, scene]);
  return (
    <div class="canvas grow" ref={holder}>
      <canvas ref={canvas} />
    </div>
  );
}

interface Props {
  page: Pick<Page, "scene" | "heading" | "words">;
  isSolved?: boolean;
  frame?: [number, number];
}

/** A question's picture never has its answer. */
export function Cover({ page: { scene, heading, words }, isSolved = false, frame = FRAME }: Props) {
  const hasPicture = scene.mode !== "lessons" && !isLong(scene.source);
  const position = useMemo(() => hasPicture && using(gameOf(scene), (game) => game.position()), [scene]);
  const Diagram = position && boardOf(position.kind)?.Diagram;
  const step = scene.quiz || scene.mode === "practice" ? 0 : isSolved ? null : scene.view.step;
  return (
    <div class="cover" aria-hidden="true" inert>
      {Diagram ? (
        <Diagram position={position} />
      ) : position ? (
        <TreeCover scene={scene} step={step} frame={frame} />
      ) : (
        <div class="prose">
          {words.length <= 1 && (
            <h2>
              <Prose words={heading} />
            </h2>
          )}
          <Prose words={words} />
        </div>
      )}
    </div>
  );
}
