import { useState } from "preact/hooks";
import type { Scene } from "../../engine";
import { addToHistory, placeOf } from "../../state/away";
import { notice, report } from "../../state/notice";
import { worksheet } from "../../state/overlays";
import { openSource } from "../../state/scenes";
import { practise } from "../../state/sheet";
import { scene } from "../../state/world";
import { t } from "../../words";
import { MOST_U32 } from "../choices";
import { Button, Check, NumberField, TextField } from "../fields";
import { useBackground } from "../hooks";

type Demands = Scene["practice"]["demands"];

function solve([tree = ""]: string[]): void {
  openSource(tree, (next) => ({
    ...next,
    options: { ...next.options, agent: "alphabeta", order: "given", root: null },
    practice: { ...next.practice, task: "solve" },
  }));
}

function print(trees: string[]): void {
  // It looks like another page, so the browser's Back must lead out of it.
  addToHistory(placeOf(scene.value), placeOf(scene.value));
  worksheet.value = trees;
}

export function Generate() {
  const { demands, seed, count } = scene.value.practice;
  const background = useBackground();
  const [busy, setBusy] = useState(false);
  const demand = (change: Partial<Demands>) => practise({ demands: { ...demands, ...change } });
  const size = (key: "branching" | "plies" | "minLayers" | "minPruned", label: string) => (
    <NumberField
      label={label}
      value={demands[key]}
      range={[key === "minPruned" ? 0 : 1, MOST_U32]}
      onChange={(value) => demand({ [key]: value })}
    />
  );
  const making = (number: number, use: (trees: string[]) => void) => () => {
    const { practice, options } = scene.value;
    setBusy(true);
    notice.value = null;
    background
      .run("exercises", [practice.demands, options.cutoff, practice.seed, number])
      .then(use)
      .catch(report)
      .finally(() => setBusy(false));
  };
  return (
    <>
      <div class="row">
        {size("branching", t.branching)}
        {size("plies", t.depthIn.plies)}
        {size("minLayers", t.minLayers)}
      </div>
      <div class="row">
        {size("minPruned", t.minPruned)}
        <NumberField
          label={t.maxPruned}
          value={demands.maxPruned}
          range={[0, MOST_U32]}
          placeholder="∞"
          onChange={(maxPruned) => demand({ maxPruned })}
          onClear={() => demand({ maxPruned: null })}
        />
      </div>
      {(["ragged", "deepCutoff", "conventionsDiffer"] as const).map((key) => (
        <Check key={key} label={t.demands[key]} value={demands[key]} onChange={(on) => demand({ [key]: on })} />
      ))}
      <div class="grid even ends">
        <TextField label={t.seed} value={String(seed)} onChange={(seed) => practise({ seed })} />
        <Button primary onClick={making(1, solve)}>
          {t.makeExercise}
        </Button>
        <NumberField
          label={t.exerciseCount}
          value={count}
          range={[1, MOST_U32]}
          onChange={(count) => practise({ count })}
        />
        <Button onClick={making(count, print)}>{t.worksheet}</Button>
      </div>
      {busy && <progress aria-label={t.working} />}
    </>
  );
}
