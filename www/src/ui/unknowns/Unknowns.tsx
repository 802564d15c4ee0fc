// Under a tree with unknowns: the number line of one of them, or which leaves can ever be pruned.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Band, NumberLine as Line } from "../../engine";
import { isBlocked } from "../../state/core/dispatch";
import { nameOfMove } from "../../state/search/searches";
import { prunes } from "../../state/search/shown";
import {
  setValues,
  solvedFor,
  solvedLine,
  solveFor,
  surveyed,
  typeValue,
  unknownNames,
  unknowns,
  valueOfUnknown,
} from "../../state/search/unknowns";
import { t } from "../../words";
import { Button, Select, TextField } from "../fields";
import { NumberLine } from "./NumberLine";
import { SolverStatus } from "./SolverStatus";

/** No unknown has this name. */
const ALL = "";

function Choice() {
  const all: [string, string][] = surveyed.value.length > 0 ? [[ALL, t.exams.allAtOnce]] : [];
  return (
    <Select
      class="inline"
      label={t.exams.solveFor}
      value={solvedFor.value ?? ALL}
      choices={[...all, ...unknownNames.value.map((name): [string, string] => [name, name])]}
      action={solveFor}
      onChange={(name) => solveFor(name || null)}
    />
  );
}

function Survey() {
  const prunable = surveyed.value.filter(({ witness }) => witness);
  return (
    <div class="row wrap survey">
      <p>{prunable.length > 0 ? t.exams.canBePruned : t.exams.noneCanBePruned}</p>
      {prunable.map(({ path, name, witness }) => (
        <Button key={String(path)} onClick={setValues.with(witness ?? {}, { selected: path })}>
          {name}
        </Button>
      ))}
    </div>
  );
}

/** A range with what the search does in it. */
function wordBand({ text, choice, pruned }: Band, unknown: string, isAlone: boolean): string {
  const move = choice === null ? [] : [nameOfMove([choice])];
  const pruning = prunes.value ? [t.exams.leavesPruned(pruned)] : [];
  return t.exams.inRange(isAlone ? t.exams.everyValue(unknown) : text, t.exams.moveAndPruning([...move, ...pruning]));
}

/** Every range, however narrow it is on the line. */
function Ranges({ line, labels, unknown }: { line: Line; labels: string[]; unknown: string }) {
  const list = useRef<HTMLDivElement>(null);
  const current = line.marker.band;
  useLayoutEffect(() => {
    const button = list.current?.children[current] as HTMLElement | undefined;
    list.current?.scrollTo(0, button?.offsetTop ?? 0);
  }, [current]);
  return (
    <div class="row wrap ranges" ref={list}>
      {line.bands.map(({ text, example }, index) => (
        <button
          key={text}
          type="button"
          aria-pressed={index === current}
          aria-disabled={isBlocked(setValues)}
          onClick={() => setValues({ [unknown]: example })}
        >
          {labels[index]}
        </button>
      ))}
    </div>
  );
}

function Solved({ unknown }: { unknown: string }) {
  const line = solvedLine.value;
  const value = valueOfUnknown(unknown);
  const labels = line?.bands.map((band) => wordBand(band, unknown, line.bands.length === 1)) ?? [];
  return (
    <>
      <div class="row wrap">
        {unknowns.value.length > 1 && <Choice />}
        <TextField
          class="inline"
          label={`${unknown} =`}
          value={value}
          action={typeValue}
          onChange={(text) => typeValue(unknown, text)}
        />
        {line && <Ranges line={line} labels={labels} unknown={unknown} />}
        <SolverStatus />
      </div>
      {line && <NumberLine line={line} range={labels[line.marker.band] ?? ""} unknown={unknown} value={value} />}
    </>
  );
}

export function Unknowns() {
  const unknown = solvedFor.value;
  return (
    <section class="card unknowns" aria-label={t.exams.unknowns}>
      {unknown === undefined ? (
        <div class="row">
          <Choice />
          {surveyed.value.length > 0 ? <Survey /> : <SolverStatus />}
        </div>
      ) : (
        <Solved unknown={unknown} />
      )}
    </section>
  );
}
