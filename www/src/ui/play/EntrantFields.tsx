// The search, depth and evaluation of one Pacman among several.

import { constants, type Entrant } from "../../engine";
import { MOST_U32 } from "../../engine/limits";
import { requested } from "../../state/core/state";
import { can, profile } from "../../state/search/shown";
import { t } from "../../words";
import { NumberField, Select } from "../fields";
import { SearchMenu } from "../settings/SearchMenu";

export function EntrantFields({ entrant, onChange }: { entrant: Entrant; onChange: (entrant: Entrant) => void }) {
  const change = (fields: Partial<Entrant>) => onChange({ ...entrant, ...fields });
  const { hasPlayouts, isDepthFirst } = can(entrant);
  const names = new Set([...profile.value.evaluations, "", entrant.eval ?? ""]);
  return (
    <div class="entrant">
      <SearchMenu label={t.frame.agent} value={entrant} onChange={(choice) => change({ ...choice, playouts: null })} />
      {hasPlayouts && (
        <NumberField
          label={t.mcts.playouts}
          value={entrant.playouts ?? requested.value.options.playouts}
          range={[1, constants().mostPlayouts]}
          onChange={(playouts) => change({ playouts })}
        />
      )}
      {isDepthFirst && (
        <NumberField
          label={t.frame.depth}
          value={entrant.depth}
          range={[1, MOST_U32]}
          onChange={(depth) => change({ depth })}
        />
      )}
      <Select
        label={t.frame.evaluation}
        value={entrant.eval ?? ""}
        choices={[...names].map((name): [string, string] => [name, name || t.tournament.evaluationInUse])}
        onChange={(name) => change({ eval: name || null })}
      />
    </div>
  );
}
