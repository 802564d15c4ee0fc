// The menu of agents. The one that is chosen is also listed with deepening and with a table.

import { type SearchChoice, searchChoices } from "../engine";
import { session } from "../state/core/session";
import { nameOfSearch } from "../state/search/searches";
import { can } from "../state/search/shown";
import { t } from "../words";
import { Select } from "./fields";

interface Props {
  label: string;
  value: SearchChoice;
  onChange: (value: SearchChoice) => void;
  isForRival?: boolean;
  bare?: boolean;
}

const key = ({ agent, deepen, table }: SearchChoice): string =>
  [agent, deepen && "deepen", table && "table"].filter(Boolean).join("+");

const isLong = (choice: SearchChoice): boolean => key(choice) !== choice.agent;

export function SearchMenu({ value, onChange, isForRival, ...field }: Props) {
  const { game, source } = session.value;
  const all = searchChoices(game, value).filter((choice) => !isForRival || can(choice).canBeRival);
  const name = (choice: SearchChoice) => {
    if (source.hasSeveralPlayers && can(choice).isDepthFirst) return "Maxⁿ";
    return isLong(choice) ? nameOfSearch(choice) : t.frame.agents[choice.agent];
  };
  return (
    <Select
      {...field}
      class={isLong(value) ? "long" : ""}
      value={key(value)}
      choices={all.map((choice): [string, string] => [key(choice), name(choice)])}
      onChange={(chosen) => onChange(all.find((choice) => key(choice) === chosen) ?? value)}
    />
  );
}
