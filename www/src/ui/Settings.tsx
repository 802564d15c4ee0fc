import { constants, type MazeInfo, type Options, type SearchChoice } from "../engine";
import { session } from "../state/core/session";
import { requested } from "../state/core/state";
import { speed } from "../state/play/game";
import { configure, setDisplay } from "../state/scene/settings";
import { accepts, can, mainCan } from "../state/search/shown";
import { depthBeforeThinking } from "../state/search/thinking";
import { t } from "../words";
import { word } from "../words/games";
import { BOARDS } from "./board/boards";
import { MOST_U32 } from "./choices";
import { EvaluationChoice } from "./EvaluationChoice";
import { Check, NumberField, Select, TextField } from "./fields";
import { ExplorationSlider, PlayoutsField } from "./MctsSettings";
import { SearchMenu } from "./SearchMenu";
import { SourceChoice } from "./SourceChoice";

const depthUnit = ({ depth, plies }: Options) =>
  plies === null && (depth !== null || session.value.source.countsRounds) ? "depth" : "plies";

const searchedDepth = (unit: "depth" | "plies"): number =>
  unit === "plies" ? session.value.info.plies : session.value.source.rounds;

const choose = (choice: SearchChoice) => configure({ ...choice, ...depthBeforeThinking() });

export function MainSettings() {
  const [{ options: chosen, lab, mode, rival }, { info, source }] = [requested.value, session.value];
  // While a ghost is steered, the search keeps to the horizon of its promise.
  const options = lab.challenge ? { ...chosen, depth: null, plies: info.plies } : chosen;
  const agent = options.agent ?? info.agent;
  const unit = depthUnit(options);
  const main = can(options);
  const second = mode === "compare" ? can({ ...rival, agent: rival.agent ?? agent }) : main;
  const samples = main.hasPlayouts || second.hasPlayouts;
  const hasDepth = main.isDepthFirst || (main.hasPlayouts && !second.hasPlayouts);
  return (
    <div class="grid main-settings">
      <SourceChoice />
      <SearchMenu label={t.frame.agent} value={{ ...options, agent }} onChange={choose} />
      {samples && <PlayoutsField />}
      {hasDepth && (
        <NumberField
          class="brief"
          label={t.frame.depthIn[unit]}
          value={options[unit] ?? (source.hasOwnDepth ? searchedDepth(unit) : null)}
          range={[1, MOST_U32]}
          placeholder={t.frame.all}
          onChange={(depth) => configure({ depth: null, plies: null, [unit]: depth })}
          onClear={() => configure({ depth: null, plies: null })}
        />
      )}
      {samples && <ExplorationSlider />}
    </div>
  );
}

function MazeSettings({ maze }: { maze: MazeInfo }) {
  const [{ options }, { source }] = [requested.value, session.value];
  const { moveOrders } = constants();
  const order = options.moveOrder ?? moveOrders[0] ?? "";
  const orders = [...new Set([...moveOrders, order])].map((moves): [string, string] => [
    moves,
    moves.split(" ").map(word).join(" "),
  ]);
  const speeds = ["1", "2", "4", "8", "30"].map((rate): [string, string] => [rate, `${rate} / s`]);
  const changeSpeed = (rate: string) => {
    speed.value = Number(rate);
  };
  return (
    <>
      <NumberField
        label={t.frame.ghosts}
        value={options.ghosts ?? maze.ghostsPlaying}
        range={[0, maze.ghostsDrawn]}
        onChange={(ghosts) => configure({ ghosts })}
      />
      {!source.isTest && (
        <Select
          label={t.frame.ghostKind}
          value={options.ghost}
          choices={t.frame.ghostKinds}
          onChange={(ghost) => configure({ ghost })}
        />
      )}
      {!source.isTest && (
        <TextField label={t.frame.seed} value={String(options.seed)} onChange={(seed) => configure({ seed })} />
      )}
      <Select label={t.frame.speed} value={String(speed.value)} choices={speeds} onChange={changeSpeed} />
      <Select
        label={t.frame.moveOrder}
        class="whole"
        value={order}
        choices={orders}
        onChange={(moveOrder) => configure({ moveOrder })}
      />
      <Check label={t.frame.mayStop} value={options.stop} onChange={(stop) => configure({ stop })} />
      <NumberField
        label={t.frame.maxRounds}
        value={options.maxRounds}
        range={[1, MOST_U32]}
        onChange={(maxRounds) => configure({ maxRounds })}
      />
    </>
  );
}

export function MoreSettings() {
  const [{ options, view }, { source, info }] = [requested.value, session.value];
  const samples = mainCan.value.hasPlayouts;
  const Rules = BOARDS[info.kind]?.Rules;
  const recount = (unit: "depth" | "plies") => configure({ depth: null, plies: null, [unit]: searchedDepth(unit) });
  const viewing = (key: "hideUnvisited" | "unfoldAll") => (on: boolean) => setDisplay({ [key]: on });
  return (
    <div class="grid even">
      {!samples && (
        <Select
          label={t.frame.order}
          value={options.order}
          choices={t.frame.orders}
          onChange={(order) => configure({ order })}
        />
      )}
      {!samples && (
        <Select label={t.frame.depthUnit} value={depthUnit(options)} choices={t.frame.depthUnits} onChange={recount} />
      )}
      {samples && !source.maze && (
        <TextField label={t.frame.seed} value={String(options.seed)} onChange={(seed) => configure({ seed })} />
      )}
      {accepts("eval") && <EvaluationChoice />}
      {accepts("root") && (
        <Select
          label={t.frame.root}
          value={options.root ?? "max"}
          choices={{ max: "MAX", min: "MIN" }}
          onChange={(root) => configure({ root })}
        />
      )}
      <NumberField
        label={t.frame.maxNodes}
        value={options.maxNodes}
        range={[1, 1e15]}
        onChange={(maxNodes) => configure({ maxNodes })}
      />
      {accepts("symmetry") && (
        <Check label={t.deepening.symmetry} value={options.symmetry} onChange={(symmetry) => configure({ symmetry })} />
      )}
      {Rules && <Rules />}
      {source.maze && <MazeSettings maze={source.maze} />}
      <Check label={t.frame.hideUnvisited} value={view.hideUnvisited} onChange={viewing("hideUnvisited")} />
      <Check label={t.frame.unfoldAll} value={view.unfoldAll} onChange={viewing("unfoldAll")} />
    </div>
  );
}
