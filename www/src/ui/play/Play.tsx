import { useMemo } from "preact/hooks";
import { session } from "../../state/core/session";
import { playMove } from "../../state/play/game";
import { drawnScene } from "../../state/search/shown";
import { mainSearch } from "../../state/search/steps";
import { boardOf } from "../board/boards";
import { DepthChip } from "../settings/DepthChip";
import { EvaluationChip } from "../settings/EvaluationChip";
import { GameChip } from "../settings/GameChip";
import { SearchChip } from "../settings/SearchChip";
import { SearchWords } from "../settings/SearchWords";
import { Toolbar } from "../Toolbar";
import { Steering } from "./Steering";
import { Tournament } from "./Tournament";

export function Play() {
  const { maze } = session.value.source;
  const position = useMemo(() => mainSearch.value.position([]), [mainSearch.value]);
  const Diagram = boardOf(position.kind)?.Diagram;
  return (
    <>
      <Toolbar words={<SearchWords />}>
        <GameChip playableOnly />
        <SearchChip />
        <DepthChip />
        <EvaluationChip />
      </Toolbar>
      {drawnScene.value.panel === "tournament" && maze ? (
        <Tournament maze={maze} />
      ) : (
        <div class="workspace">
          <div class="stage">
            {Diagram && <Diagram position={position} legal={session.value.info.legal} onMove={playMove} />}
          </div>
          <section class="side stack">{maze && <Steering />}</section>
        </div>
      )}
    </>
  );
}
