// The menu of agents. The one that is chosen is also listed with deepening and with a table.
import type { Agent } from "../engine";
import { nameOfSearch } from "../state/searches";
import { accepts, world } from "../state/world";
import { t } from "../words";
import { Select } from "./fields";

export interface Searcher {
  agent: Agent;
  deepen: boolean;
  table: boolean;
}

interface Props {
  label: string;
  value: Searcher;
  onChange: (value: Searcher) => void;
  reflex: boolean;
  bare?: boolean;
}

const key = ({ agent, deepen, table }: Searcher): string =>
  [agent, deepen && "deepen", table && "table"].filter(Boolean).join("+");

export function SearchChoice({ value, onChange, reflex, ...field }: Props) {
  const { hasSeveralPlayers } = world.value.source;
  const agent = value.agent === "reflex" || value.agent === "mcts" ? "alphabeta" : value.agent;
  const usual = (Object.keys(t.agents) as Agent[]).filter((agent) => agent !== "reflex" || reflex);
  // With several players, all but Monte Carlo are the same search.
  const agents: Agent[] = hasSeveralPlayers ? [agent, "mcts"] : usual;
  const remembering: Searcher[] = [
    { agent, deepen: true, table: false },
    { agent, deepen: false, table: true },
    { agent, deepen: true, table: true },
  ];
  const isOfUse = (one: Searcher) => (!one.deepen || accepts("deepen")) && (!one.table || accepts("table"));
  const all = [
    ...agents.map((agent) => ({ agent, deepen: false, table: false })),
    ...remembering.filter((one) => isOfUse(one) || key(one) === key(value)),
  ];
  const name = (one: Searcher) => {
    if (hasSeveralPlayers && one.agent !== "mcts") return "Maxⁿ";
    return one.deepen || one.table ? nameOfSearch(one) : t.agents[one.agent];
  };
  return (
    <Select
      {...field}
      class={value.deepen || value.table ? "long" : ""}
      value={key(value)}
      choices={all.map((one): [string, string] => [key(one), name(one)])}
      onChange={(chosen) => onChange(all.find((one) => key(one) === chosen) ?? value)}
    />
  );
}
