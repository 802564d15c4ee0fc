// The whole search at once: its map, a stack of them in Compare, or the row of its passes.
import { mapRows, mapsSeek, savingOf, showsPasses } from "../../state/search/maps";
import { stepIndex } from "../../state/search/steps";
import { t } from "../../words";
import { MapCanvas } from "./MapCanvas";
import { MapLegend } from "./MapLegend";
import { Passes } from "./Passes";
import { StepSlider } from "./Timeline";

export function Maps() {
  if (showsPasses.value) return <Passes />;
  const rows = mapRows();
  return (
    <section aria-label={t.frame.exportable.map} class={`maps figures ${rows.length > 1 ? "stacked" : "alone"}`}>
      {mapsSeek.value && <StepSlider unseen />}
      {rows.map((row, index) => {
        const { name, map, search } = row;
        const saving = savingOf(row, stepIndex.value);
        return [
          rows.length > 1 && (
            <p key={`name ${index}`} class={search ? "on-screen" : ""}>
              {name}
            </p>
          ),
          map ? (
            <MapCanvas key={index} map={map} search={search} />
          ) : (
            <p key={index} class="map aside">
              {map === null ? t.frame.overBudget : t.frame.working}
            </p>
          ),
          <div key={`saving ${index}`} class="saving">
            <strong>{saving?.share}</strong> <span>{saving?.counts}</span>
          </div>,
        ];
      })}
      <MapLegend maps={rows.flatMap(({ map }) => map ?? [])} />
    </section>
  );
}
