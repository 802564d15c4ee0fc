import type { NimPosition } from "../../engine";
import { hasHeader } from "../../state/browser/preferences";
import { isBlocked } from "../../state/core/dispatch";
import { session } from "../../state/core/session";
import { playMove } from "../../state/play/game";
import { changeRules } from "../../state/scene/sources";
import { imaginedMoves } from "../../state/search/boardOverlay";
import { t } from "../../words";
import { MOST_U32 } from "../choices";
import { Check, NumberField, TextField } from "../fields";
import { DuelControls } from "./DuelControls";
import type { DiagramProps } from "./diagram";

/** A longer heap goes on to another line. */
const STICKS_A_LINE = 11;

/** Pressing a stick takes it, and all to its right. Those that are taken only in imagination have the number of their ply. */
export function NimDiagram({ position: { heaps, start }, path, moves }: DiagramProps<NimPosition>) {
  const { legal } = session.value.info;
  const imagined = imaginedMoves(path);
  const heap = (left: number, index: number) => {
    const letter = String.fromCharCode("a".charCodeAt(0) + index);
    const takenAt = imagined.flatMap((name, ply) =>
      name[0] === letter ? Array(Number(name.slice(1))).fill(ply + 1) : [],
    );
    const stick = (place: number) => {
      const sticks = left + takenAt.length - place;
      const name = letter + sticks;
      const move = moves.find((move) => move.name === name);
      const ply: number | undefined = takenAt[sticks - 1];
      return (
        <button
          key={place}
          type="button"
          class={ply ? "imagined" : move?.chosen ? "chosen" : ""}
          aria-label={t.boards.takeFrom(sticks, letter)}
          aria-description={move?.label}
          aria-disabled={isBlocked(playMove) || !legal.includes(name)}
          onClick={() => playMove(name)}
        >
          <i />
          <small>{ply ?? move?.label.replace("/", "\u200b/")}</small>
        </button>
      );
    };
    return [
      <b key={letter}>{letter}</b>,
      <div key={index}>{Array.from({ length: left + takenAt.length }, (_, place) => stick(place))}</div>,
    ];
  };
  const across = Math.min(Math.max(...start, 5), STICKS_A_LINE);
  const lines = start.reduce((sum, sticks) => sum + Math.max(1, Math.ceil(sticks / across)), 0);
  return (
    <div class="board-room">
      <div class="nim figures" style={{ "--across": across, "--lines": Math.max(lines, 2) }}>
        {heaps.map(heap)}
      </div>
    </div>
  );
}

function rules() {
  const { start, take, misere } = session.value.game.position() as NimPosition;
  return { heaps: start.join(" "), take, misere };
}

/** Other rules are another game, which starts afresh. */
function setUp(change: Partial<ReturnType<typeof rules>>): void {
  const { heaps, take, misere } = { ...rules(), ...change };
  changeRules(["nim", heaps, take && `take=${take}`, misere && "misere"].filter(Boolean).join(" "));
}

export function NimControls({ position, ahead }: { position: NimPosition; ahead: number }) {
  const { heaps, take, misere } = rules();
  return (
    <DuelControls
      position={position}
      ahead={ahead}
      remarks={[take !== null && t.boards.takesAtMost(take), misere && t.boards.lastLoses]}
    >
      {hasHeader.value && (
        <TextField
          class="inline heaps"
          label={t.boards.heaps}
          value={heaps}
          onChange={(heaps) => setUp({ heaps: heaps.replace(/^\s*nim\b/i, "") })}
        />
      )}
    </DuelControls>
  );
}

export function NimRules() {
  const { take, misere } = rules();
  return (
    <>
      <NumberField
        label={t.boards.mostTaken}
        value={take}
        range={[1, MOST_U32]}
        placeholder={t.frame.all}
        onChange={(take) => setUp({ take })}
        onClear={() => setUp({ take: null })}
      />
      <Check label={t.boards.misere} value={misere} onChange={(misere) => setUp({ misere })} />
    </>
  );
}
