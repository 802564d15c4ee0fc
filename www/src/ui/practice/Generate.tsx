import type { Scene } from "../../engine";
import { sceneTask } from "../../state/core/tasks";
import { makeExercise, makeWorksheet } from "../../state/practice/generating";
import { setPractice } from "../../state/practice/sheet";
import { sceneWith } from "../../state/scene/sceneText";
import { drawnScene } from "../../state/search/shown";
import { t } from "../../words";
import { MOST_U32 } from "../choices";
import { Button, Check, NumberField, Select, TextField } from "../fields";

type Demands = Scene["practice"]["demands"];

/** Sums and tuples take more room and time than plain leaves. */
const EXAM_PLIES = 3;

/** The other demands are about one question's cuts, so they start afresh. */
function demandsFor(ask: Demands["ask"], { branching, ragged }: Demands): Demands {
  const usual = sceneWith({}).practice.demands;
  return { ...usual, ask, branching, ragged, plies: ask === "plain" ? usual.plies : EXAM_PLIES };
}

export function Generate() {
  const { demands, seed, count } = drawnScene.value.practice;
  const isPlain = demands.ask === "plain";
  const demand = (change: Partial<Demands>) => setPractice({ demands: { ...demands, ...change } });
  const size = (key: "branching" | "plies" | "minLayers" | "minPruned", label: string) => (
    <NumberField
      label={label}
      value={demands[key]}
      range={[key === "minPruned" ? 0 : 1, MOST_U32]}
      onChange={(value) => demand({ [key]: value })}
    />
  );
  return (
    <>
      <Select
        bare
        label={t.exams.ask}
        value={demands.ask}
        choices={t.exams.asks}
        onChange={(ask) => demand(demandsFor(ask, demands))}
      />
      <div class="row">
        {size("branching", t.frame.branching)}
        {size("plies", t.frame.depthIn.plies)}
        {isPlain && size("minLayers", t.practice.minLayers)}
      </div>
      {(isPlain || demands.ask === "bounds") && (
        <div class="row">
          {size("minPruned", t.practice.minPruned)}
          <NumberField
            label={t.practice.maxPruned}
            value={demands.maxPruned}
            range={[0, MOST_U32]}
            placeholder="∞"
            onChange={(maxPruned) => demand({ maxPruned })}
            onClear={() => demand({ maxPruned: null })}
          />
        </div>
      )}
      {(isPlain ? (["ragged", "deepCutoff", "conventionsDiffer"] as const) : (["ragged"] as const)).map((key) => (
        <Check
          key={key}
          label={t.practice.demands[key]}
          value={demands[key]}
          onChange={(on) => demand({ [key]: on })}
        />
      ))}
      <div class="grid even ends">
        <TextField label={t.frame.seed} value={String(seed)} onChange={(seed) => setPractice({ seed })} />
        <Button primary onClick={makeExercise}>
          {t.practice.makeExercise}
        </Button>
        <NumberField
          label={t.practice.exerciseCount}
          value={count}
          range={[1, MOST_U32]}
          onChange={(count) => setPractice({ count })}
        />
        <Button onClick={makeWorksheet}>{t.practice.worksheet}</Button>
      </div>
      {sceneTask.progress.value !== null && <progress aria-label={t.frame.working} />}
    </>
  );
}
