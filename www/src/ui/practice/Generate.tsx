import { useState } from "preact/hooks";
import type { Scene } from "../../engine";
import { addToHistory, placeOf } from "../../state/away";
import { notice, report } from "../../state/notice";
import { worksheet } from "../../state/overlays";
import { openSource } from "../../state/scenes";
import { sceneWith } from "../../state/sceneText";
import { scene } from "../../state/session";
import { practise } from "../../state/sheet";
import { t } from "../../words";
import { MOST_U32 } from "../choices";
import { Button, Check, NumberField, Select, TextField } from "../fields";
import { useBackground } from "../hooks";

type Demands = Scene["practice"]["demands"];

/** Sums and tuples take more room and time than plain leaves. */
const EXAM_PLIES = 3;

function solve([tree = ""]: string[]): void {
  openSource(tree, (next) => ({
    ...next,
    options: { ...next.options, agent: "alphabeta", order: "given", root: null },
    // Under chance, α and β are long to work out, and no exam asks for them.
    practice: {
      ...next.practice,
      task: "solve",
      windows: next.practice.windows && next.practice.demands.ask !== "bounds",
    },
  }));
}

function print(trees: string[]): void {
  // It looks like another page, so the browser's Back must lead out of it.
  addToHistory(placeOf(scene.value), placeOf(scene.value));
  worksheet.value = trees;
}

/** The other demands are about one question's cuts, so they start afresh. */
function demandsFor(ask: Demands["ask"], { branching, ragged }: Demands): Demands {
  const usual = sceneWith({}).practice.demands;
  return { ...usual, ask, branching, ragged, plies: ask === "plain" ? usual.plies : EXAM_PLIES };
}

export function Generate() {
  const { demands, seed, count } = scene.value.practice;
  const isPlain = demands.ask === "plain";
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
      <Select
        bare
        label={t.ask}
        value={demands.ask}
        choices={t.asks}
        onChange={(ask) => demand(demandsFor(ask, demands))}
      />
      <div class="row">
        {size("branching", t.branching)}
        {size("plies", t.depthIn.plies)}
        {isPlain && size("minLayers", t.minLayers)}
      </div>
      {(isPlain || demands.ask === "bounds") && (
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
      )}
      {(isPlain ? (["ragged", "deepCutoff", "conventionsDiffer"] as const) : (["ragged"] as const)).map((key) => (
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
