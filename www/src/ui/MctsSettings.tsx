import { useId } from "preact/hooks";
import { constants } from "../engine";
import { attempt } from "../state/notice";
import { configure, configured } from "../state/scenes";
import { change } from "../state/screen";
import { requested } from "../state/session";
import { typingIn } from "../state/undo";
import { t } from "../words";
import { NumberField } from "./fields";

const MOST_DRAGGED = 3;

/** The step stays, so that the same playout is seen under each value. */
function explore(exploration: number): void {
  const next = configured({ exploration });
  const view = { ...next.view, step: requested.value.view.step };
  attempt(() => change({ ...next, view }, { gesture: typingIn("exploration") }));
}

export function PlayoutsField() {
  return (
    <NumberField
      label={t.playouts}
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
      <label for={id}>{t.exploration}</label>
      <input
        id={id}
        type="range"
        class="grow"
        min={0}
        max={Math.max(MOST_DRAGGED, exploration)}
        step={0.01}
        value={exploration}
        onInput={(event) => explore(event.currentTarget.valueAsNumber)}
      />
      <b class="figures">{exploration.toFixed(2)}</b>
    </div>
  );
}
