import type { NimPosition } from "../../engine";
import { playMove } from "../../state/game";
import { attempt } from "../../state/notice";
import { imaginedMoves } from "../../state/outlook";
import { hasHeader } from "../../state/preferences";
import { openSource } from "../../state/scenes";
import { world } from "../../state/world";
import { t } from "../../words";
import { Check, NumberField, TextField } from "../fields";
import { DuelControls } from "./DuelControls";
import type { DiagramProps } from "./diagram";

/** A longer heap goes on to another line. */
const STICKS_A_LINE = 11;

/** Pressing a stick takes it, and all to its right. Those that are taken only in imagination have the number of their ply. */
export function NimDiagram({ position: { heaps, start }, path, moves }: DiagramProps<NimPosition>) {
  const { legal } = world.value.info;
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
          aria-label={t.takeFrom(sticks, letter)}
          aria-description={move?.label}
          aria-disabled={!legal.includes(name)}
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

export function NimControls({ position, ahead }: { position: NimPosition; ahead: number }) {
  const own = { heaps: position.start.join(" "), take: position.take, misere: position.misere };
  const setUp = (change: Partial<typeof own>) => {
    const { heaps, take, misere } = { ...own, ...change };
    attempt(() => openSource(["nim", heaps, take && `take=${take}`, misere && "misere"].filter(Boolean).join(" ")));
  };
  return (
    <>
      <DuelControls position={position} ahead={ahead} />
      {hasHeader.value && (
        <div class="row wrap nim-rules">
          <TextField class="inline" label={t.heaps} value={own.heaps} onChange={(heaps) => setUp({ heaps })} />
          <NumberField
            class="inline"
            label={t.mostTaken}
            value={own.take}
            range={[1, 100]}
            placeholder={t.all}
            onChange={(take) => setUp({ take })}
            onClear={() => setUp({ take: null })}
          />
          <Check label={t.misere} value={own.misere} onChange={(misere) => setUp({ misere })} />
        </div>
      )}
    </>
  );
}
