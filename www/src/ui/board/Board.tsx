// The position that is being looked at, and the controls of the game.
import { type Position, writeNumber } from "../../engine";
import { advance, canMove, decision, decisions, goToDecision, playing, switchPlaying } from "../../state/game";
import { mainSearch, shownPath } from "../../state/steps";
import { world } from "../../state/world";
import { t } from "../../words";
import { Button } from "../fields";
import { IconButton } from "../icons";
import { MazeBoard } from "./MazeBoard";
import { TicTacToe } from "./TicTacToe";
import { TreeText } from "./TreeText";

function Caption({ position }: { position: Position }) {
  const ahead = shownPath.value.length;
  const maze = position.kind === "maze" ? position : null;
  const parts = [
    ahead > 0 ? t.imagined(ahead) : t.moveNumber(decision.value + 1),
    maze && t.score(writeNumber(maze.score)),
    maze && maze.outcome !== "unfinished" && t.outcomes[maze.outcome],
  ];
  return <p class="caption figures">{parts.filter(Boolean).join(" · ")}</p>;
}

function Timeline() {
  const [now, last] = [decision.value, decisions.value];
  return (
    <div class="row timeline">
      <IconButton icon="left" label={t.previousMove} disabled={now === 0} onClick={() => goToDecision(now - 1)} />
      <Button onClick={switchPlaying}>{playing.value ? t.pause : t.play}</Button>
      <IconButton icon="right" label={t.nextMove} disabled={!canMove.value} onClick={advance} />
      <input
        type="range"
        class="grow"
        aria-label={t.timeline}
        min={0}
        max={last}
        value={now}
        onInput={(event) => goToDecision(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function Board() {
  if (world.value.info.kind === "tree") return <TreeText />;
  const position = mainSearch.value.position(shownPath.value);
  return (
    <>
      {position.kind === "maze" && <MazeBoard position={position} path={shownPath.value} />}
      {position.kind === "tictactoe" && <TicTacToe cells={position.cells} />}
      <Caption position={position} />
      <Timeline />
    </>
  );
}
