import { useId } from "preact/hooks";
import { constants } from "../../engine";
import { requested } from "../../state/core/state";
import { configure, setExploration } from "../../state/scene/settings";
import { t } from "../../words";
import { NumberField } from "../fields";

const MOST_DRAGGED = 3;

export function PlayoutsField() {
  return (
    <NumberField
      label={t.mcts.playouts}
      value={requested.value.options.playouts}
      range={[1, constants().mostPlayouts]}
      onChange={(playouts) => configure({ playouts })}
    />
  );
}

export function ExplorationSlider() {
  const id = useId();
  const { exploration } = requested.value.options;
  return (
    <div class="row exploration">
      <label for={id}>{t.mcts.exploration}</label>
      <input
        id={id}
        type="range"
        class="grow"
        min={0}
        max={Math.max(MOST_DRAGGED, exploration)}
        step={0.01}
        value={exploration}
        onInput={(event) => setExploration(event.currentTarget.valueAsNumber)}
      />
      <b class="figures">{exploration.toFixed(2)}</b>
    </div>
  );
}
