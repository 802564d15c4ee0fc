import { constants, type Entrant, type MazeInfo, type Options, type Scene, type SearchChoice } from "../../engine";
import { requested } from "../../state/core/state";
import { isTableStale, results, runTournament, stopTournament, tournamentProgress } from "../../state/play/tournament";
import { changeLab, configure } from "../../state/scene/settings";
import { can, profile } from "../../state/search/shown";
import { t } from "../../words";
import { MOST_U32 } from "../choices";
import { Button, NumberField, Select, TextField } from "../fields";
import { IconButton } from "../icons";
import { SearchMenu } from "../settings/SearchMenu";
import { Standings } from "./Standings";

const MOST_ENTRANTS = 6;

const NEW_ENTRANT: Entrant = { agent: "expectimax", depth: 2, eval: null, deepen: false, table: false, playouts: null };

const setUp = (lab: Partial<Scene["lab"]>) => changeLab(lab, ["tournament"]);
const playUnder = (options: Partial<Options>) => configure(options, ["tournament"]);

function EntrantRow({ entrant, index }: { entrant: Entrant; index: number }) {
  const {
    options,
    lab: { entrants },
  } = requested.value;
  const change = (change: Partial<Entrant>) => setUp({ entrants: entrants.with(index, { ...entrant, ...change }) });
  const choose = (choice: SearchChoice) => change({ ...choice, playouts: null });
  const { hasPlayouts, isDepthFirst } = can(entrant);
  const presets = profile.value.evaluations;
  const choices = [...new Set([...presets, "", entrant.eval ?? ""])].map((name): [string, string] => [
    name,
    name || t.frame.ownFormula,
  ]);
  return (
    <div class="row">
      <SearchMenu bare label={t.frame.agent} value={entrant} onChange={choose} />
      {hasPlayouts && (
        <NumberField
          bare
          class="inline playouts"
          label={t.mcts.playouts}
          value={entrant.playouts ?? options.playouts}
          range={[1, constants().mostPlayouts]}
          onChange={(playouts) => change({ playouts })}
        />
      )}
      {isDepthFirst && (
        <NumberField
          bare
          class="inline"
          label={t.frame.depthIn.depth}
          value={entrant.depth}
          range={[1, MOST_U32]}
          onChange={(depth) => change({ depth })}
        />
      )}
      <Select
        bare
        label={t.frame.evaluation}
        value={entrant.eval ?? ""}
        choices={choices}
        onChange={(name) => change({ eval: name || null })}
      />
      <IconButton
        icon="close"
        label={t.frame.remove}
        disabled={entrants.length < 2}
        onClick={() => setUp({ entrants: entrants.toSpliced(index, 1) })}
      />
    </div>
  );
}

export function Tournament({ maze }: { maze: MazeInfo }) {
  const { lab, options } = requested.value;
  const progress = tournamentProgress.value;
  const isOwnFormula = options.eval !== null && !profile.value.evaluations.includes(options.eval.trim());
  const isFormulaUnused = isOwnFormula && lab.entrants.every((entrant) => entrant.eval !== null);
  const add = () => setUp({ entrants: [...lab.entrants, NEW_ENTRANT] });
  return (
    <section
      class={`card sheet stack current ${isTableStale.value ? "stale-table" : ""}`}
      aria-label={t.lab.labPanels.tournament}
    >
      <p class="aside">{t.lab.tournamentHow}</p>
      <div class="entrants">
        {lab.entrants.map((entrant, index) => (
          <EntrantRow key={index} entrant={entrant} index={index} />
        ))}
        {lab.entrants.length < MOST_ENTRANTS && <Button onClick={add}>{t.lab.addEntrant}</Button>}
      </div>
      {isFormulaUnused && <p class="aside">{t.lab.formulaUnused}</p>}
      <div class="row wrap">
        <NumberField
          class="inline"
          label={t.lab.games}
          value={lab.games}
          range={[1, MOST_U32]}
          onChange={(games) => setUp({ games })}
        />
        <TextField
          class="inline"
          label={t.frame.seed}
          value={String(options.seed)}
          onChange={(seed) => playUnder({ seed })}
        />
        <NumberField
          class="inline"
          label={t.frame.ghosts}
          value={maze.ghostsPlaying}
          range={[0, maze.ghostsDrawn]}
          onChange={(ghosts) => playUnder({ ghosts })}
        />
        <Select
          class="inline"
          label={t.frame.ghostKind}
          value={options.ghost}
          choices={t.frame.ghostKinds}
          onChange={(ghost) => playUnder({ ghost })}
        />
        {progress === undefined ? (
          <Button primary onClick={runTournament}>
            {t.lab.run}
          </Button>
        ) : (
          <Button onClick={stopTournament}>{t.frame.cancel}</Button>
        )}
        {progress !== undefined && <progress value={progress} aria-label={t.frame.working} />}
      </div>
      {results.value && isTableStale.value && progress === undefined && (
        <p role="status" class="problem">
          {t.work.tableIsStale}
        </p>
      )}
      {results.value ? <Standings results={results.value} /> : <p class="aside">{t.lab.noTableYet}</p>}
    </section>
  );
}
