// Under a tree with unknowns: the number line of one of them, or which leaves can ever be pruned.
import type { Band } from "../../engine";
import { nameOfMove } from "../../state/searches";
import {
  heldValue,
  hold,
  holdTyped,
  solution,
  solvedFor,
  solveFor,
  surveyed,
  unknownNames,
  unknowns,
} from "../../state/unknowns";
import { prunes } from "../../state/world";
import { t } from "../../words";
import { wordRefusal } from "../../words/problems";
import { Button, Select, TextField } from "../fields";
import { NumberLine } from "./NumberLine";

/** No unknown has this name. */
const ALL = "";

function Choice() {
  const all: [string, string][] = surveyed.value.length > 0 ? [[ALL, t.allAtOnce]] : [];
  return (
    <Select
      class="inline"
      label={t.solveFor}
      value={solvedFor.value ?? ALL}
      choices={[...all, ...unknownNames.value.map((name): [string, string] => [name, name])]}
      onChange={(name) => solveFor(name || null)}
    />
  );
}

function Survey() {
  const prunable = surveyed.value.filter(({ witness }) => witness);
  return (
    <div class="row wrap survey">
      <p>{prunable.length > 0 ? t.canBePruned : t.noneCanBePruned}</p>
      {prunable.map(({ path, name, witness }) => (
        <Button key={String(path)} onClick={() => hold(witness ?? {}, { selected: path })}>
          {name}
        </Button>
      ))}
    </div>
  );
}

/** What the search does in a range, from the fullest wording to the shortest. */
function wordings({ text, choice, pruned }: Band, unknown: string, isAlone: boolean): string[] {
  const range = isAlone ? t.everyValue(unknown) : text;
  const move = choice === null ? [] : [nameOfMove([choice])];
  const pruning = prunes() ? [t.leavesPruned(pruned)] : [];
  const outcome = t.moveAndPruning([...move, ...pruning]);
  return [t.inRange(range, outcome), outcome, range];
}

function Solved({ unknown }: { unknown: string }) {
  const [line, refusal] = solution.value ?? [null, null];
  const value = heldValue(unknown);
  const labels = line?.bands.map((band) => wordings(band, unknown, line.bands.length === 1)) ?? [];
  return (
    <>
      <div class="row wrap">
        {unknowns.value.length > 1 && <Choice />}
        <TextField class="inline" label={`${unknown} =`} value={value} onChange={(text) => holdTyped(unknown, text)} />
        <p class={refusal ? "problem" : "grow"}>
          {line ? labels[line.marker.band]?.[0] : refusal && wordRefusal(refusal)}
        </p>
      </div>
      {line && <NumberLine line={line} labels={labels} unknown={unknown} value={value} />}
    </>
  );
}

export function Unknowns() {
  const unknown = solvedFor.value;
  return (
    <section class="card unknowns" aria-label={t.unknowns}>
      {unknown === undefined ? (
        <div class="row">
          <Choice />
          <Survey />
        </div>
      ) : (
        <Solved unknown={unknown} />
      )}
    </section>
  );
}
