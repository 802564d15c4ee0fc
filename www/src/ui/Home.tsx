// The front page: a game that plays by itself, and one question to ask of it.

import { useMemo } from "preact/hooks";
import type { Line } from "../draw/lines";
import type { MazePosition } from "../engine";
import { canMove, previousMove } from "../state/play/game";
import { BEAT_MILLISECONDS, isDemoPaused } from "../state/scene/frontPage";
import { explainMove, switchMode } from "../state/scene/tabs";
import { boardOverlay } from "../state/search/boardOverlay";
import { wholeNodes } from "../state/search/counting";
import { mainSearch, result } from "../state/search/steps";
import { t } from "../words";
import { joined } from "../words/explain";
import { lineTo } from "./board/diagram";
import { MazeDiagram } from "./board/MazeBoard";
import { Button } from "./fields";

/** While the finished game rests, there is no move to come. */
function explainLastMove(): void {
  if (!canMove.value) previousMove();
  explainMove();
}

const DOORS = {
  learn: switchMode.with("lessons"),
  practise: switchMode.with("practice"),
  code: switchMode.with("autograder"),
  teach: switchMode.with("lessons"),
};

function Demo() {
  const search = mainSearch.value;
  const position = useMemo(() => search.position([]), [search]);
  const { highlight } = boardOverlay.value;
  if (position.kind !== "maze") return null;
  const lines = highlight.code === "variation" ? [lineTo(search, highlight.end, "plan") as Line<MazePosition>] : [];
  return <MazeDiagram position={position} lines={lines} beat={BEAT_MILLISECONDS} />;
}

export function Home() {
  const whole = wholeNodes.value;
  const switchDemo = () => {
    isDemoPaused.value = !isDemoPaused.value;
  };
  return (
    <>
      <section class="hero">
        <div class="pitch">
          <h2>{t.home.headline}</h2>
          <p>{joined(t.home.what, whole ? t.home.needs(result.value.nodes, whole) : false)}</p>
          <div class="row">
            <Button primary onClick={explainLastMove}>
              {t.frame.startTour}
            </Button>
            <Button onClick={switchDemo}>{isDemoPaused.value ? t.frame.play : t.frame.pause}</Button>
          </div>
        </div>
        <Demo />
      </section>
      <div class="doors">
        {(Object.keys(DOORS) as (keyof typeof DOORS)[]).map((door) => (
          <button key={door} type="button" class="tile" onClick={() => DOORS[door]()}>
            <strong>{t.home.doors[door][0]}</strong> <span>{t.home.doors[door][1]}</span>
          </button>
        ))}
      </div>
    </>
  );
}
