import { useMemo } from "preact/hooks";
import { type Agent, constants, type GameInfo, kindOf, type Options } from "../engine";
import { speed } from "../state/game";
import { attempt } from "../state/notice";
import { configure, openSource } from "../state/scenes";
import { store, stored } from "../state/storage";
import { annotate, wanted, world } from "../state/world";
import { t } from "../words";
import { term } from "../words/explain";
import { Check, NumberField, Select, TextField } from "./fields";

const STARTERS: Record<string, string> = { tree: "[[5, 9, 7],\n [3, 8, 6],\n [11, 6, 4]]", tictactoe: "tictactoe" };
export const MOST_U32 = 2 ** 32 - 1;

export function agentChoices(kind: GameInfo["kind"] | null): [Agent, string][] {
  return (Object.entries(t.agents) as [Agent, string][]).filter(([agent]) => agent !== "reflex" || kind === "maze");
}

/** A maze and a test have a depth in rounds; anything else is searched to its end unless the user says otherwise. */
const hasOwnDepth = () => world.value.info.kind === "maze" || world.value.source.isTest;
const depthUnit = ({ depth, plies }: Options) =>
  plies === null && (depth !== null || hasOwnDepth()) ? "depth" : "plies";

function searchedDepth(unit: "depth" | "plies"): number {
  const { plies, pliesPerRound } = world.value.info;
  return unit === "plies" ? plies : Math.ceil(plies / pliesPerRound);
}

function SourceChoice() {
  const { source } = wanted.value;
  const mazes = new Map(constants().mazes);
  const kind = useMemo(() => {
    const written = kindOf(source);
    return written === "test" ? world.peek().info.kind : written;
  }, [source]);
  const value = [...mazes].find(([, text]) => text === source)?.[0] ?? kind;
  const choices = Object.entries(t.sources).filter(([name]) => name !== "maze" || value === name || stored("own.maze"));
  const open = (name: string) => {
    // The user's own tree or maze is still there when they come back to it.
    if (value === "tree" || value === "maze") store(`own.${value}`, source);
    attempt(() => openSource(mazes.get(name) ?? stored(`own.${name}`) ?? STARTERS[name] ?? source));
  };
  return <Select bare label={t.game} class="whole" value={value} choices={choices} onChange={open} />;
}

export function MainSettings() {
  const [{ options: chosen, lab }, { info }] = [wanted.value, world.value];
  // While a ghost is steered, the search keeps to the horizon of its promise.
  const options = lab.challenge ? { ...chosen, depth: null, plies: info.plies } : chosen;
  const agent = options.agent ?? info.agent;
  const unit = depthUnit(options);
  return (
    <div class="grid main-settings">
      <SourceChoice />
      <Select
        label={t.agent}
        value={agent}
        choices={agentChoices(info.kind)}
        onChange={(agent) => configure({ agent })}
      />
      {agent !== "reflex" && (
        <NumberField
          label={t.depthIn[unit]}
          value={options[unit] ?? (hasOwnDepth() ? searchedDepth(unit) : null)}
          range={[1, MOST_U32]}
          placeholder={t.all}
          onChange={(depth) => configure({ depth: null, plies: null, [unit]: depth })}
          onClear={() => configure({ depth: null, plies: null })}
        />
      )}
    </div>
  );
}

function MazeSettings() {
  const [{ options }, { info, source }] = [wanted.value, world.value];
  const { moveOrders } = constants();
  const order = options.moveOrder ?? moveOrders[0] ?? "";
  const orders = [...new Set([...moveOrders, order])].map((moves): [string, string] => [
    moves,
    moves.split(" ").map(term).join(" "),
  ]);
  const speeds = ["1", "2", "4", "8", "30"].map((rate): [string, string] => [rate, `${rate} / s`]);
  const changeSpeed = (rate: string) => {
    speed.value = Number(rate);
  };
  return (
    <>
      <NumberField
        label={t.ghosts}
        value={options.ghosts ?? info.pliesPerRound - 1}
        range={[0, source.ghosts]}
        onChange={(ghosts) => configure({ ghosts })}
      />
      {!source.isTest && (
        <Select
          label={t.ghostKind}
          value={options.ghost}
          choices={t.ghostKinds}
          onChange={(ghost) => configure({ ghost })}
        />
      )}
      {!source.isTest && (
        <TextField label={t.seed} value={String(options.seed)} onChange={(seed) => configure({ seed })} />
      )}
      <Select label={t.speed} value={String(speed.value)} choices={speeds} onChange={changeSpeed} />
      <Select
        label={t.moveOrder}
        class="whole"
        value={order}
        choices={orders}
        onChange={(moveOrder) => configure({ moveOrder })}
      />
      <Check label={t.mayStop} value={options.stop} onChange={(stop) => configure({ stop })} />
      <NumberField
        label={t.maxRounds}
        value={options.maxRounds}
        range={[1, MOST_U32]}
        onChange={(maxRounds) => configure({ maxRounds })}
      />
    </>
  );
}

export function EvaluationChoice({ bare }: { bare?: boolean }) {
  const [{ options }, { info }] = [wanted.value, world.value];
  const presets = constants().presets.map(([name]) => name);
  const names = info.kind === "maze" ? presets : ["simple", "open-lines"];
  const current = options.eval ?? (info.agent === "reflex" ? "reflex" : names[0]) ?? "";
  const value = names.includes(current) ? current : "own";
  const choices = [...new Set([...names, value])].map((name): [string, string] => [name, t.evaluations[name] ?? name]);
  const choose = (name: string) => {
    annotate(({ drafts }) => ({ drafts: { ...drafts, formula: null } }));
    configure({ eval: name });
  };
  return <Select bare={bare} label={t.evaluation} value={value} choices={choices} onChange={choose} />;
}

export function MoreSettings() {
  const [{ options, view }, { info, source }] = [wanted.value, world.value];
  const recount = (unit: "depth" | "plies") => configure({ depth: null, plies: null, [unit]: searchedDepth(unit) });
  const viewing = (key: "hideUnvisited" | "unfoldAll") => (on: boolean) =>
    annotate(({ view }) => ({ view: { ...view, [key]: on } }));
  return (
    <div class="grid even">
      <Select label={t.order} value={options.order} choices={t.orders} onChange={(order) => configure({ order })} />
      <Select label={t.depthUnit} value={depthUnit(options)} choices={t.depthUnits} onChange={recount} />
      {info.kind !== "tree" && <EvaluationChoice />}
      {info.kind === "tree" && !source.isTest && (
        <Select
          label={t.root}
          value={options.root ?? "max"}
          choices={{ max: "MAX", min: "MIN" }}
          onChange={(root) => configure({ root })}
        />
      )}
      <NumberField
        label={t.maxNodes}
        value={options.maxNodes}
        range={[1, 1e15]}
        onChange={(maxNodes) => configure({ maxNodes })}
      />
      {info.kind === "maze" && <MazeSettings />}
      <Check label={t.hideUnvisited} value={view.hideUnvisited} onChange={viewing("hideUnvisited")} />
      <Check label={t.unfoldAll} value={view.unfoldAll} onChange={viewing("unfoldAll")} />
    </div>
  );
}
