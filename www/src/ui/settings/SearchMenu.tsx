// The menu of agents. The one that is chosen is also listed with deepening and with a table.

import { type SearchChoice, searchChoices } from "../../engine";
import { session } from "../../state/core/session";
import { Select } from "../fields";
import { nameInMenu } from "./chosen";

interface Props {
  label: string;
  value: SearchChoice;
  onChange: (value: SearchChoice) => void;
  bare?: boolean;
}

const key = ({ agent, deepen, table }: SearchChoice): string =>
  [agent, deepen && "deepen", table && "table"].filter(Boolean).join("+");

const isLong = (choice: SearchChoice): boolean => key(choice) !== choice.agent;

export function SearchMenu({ value, onChange, ...field }: Props) {
  const { game } = session.value;
  const all = searchChoices(game, value);
  return (
    <Select
      {...field}
      class={isLong(value) ? "long" : ""}
      value={key(value)}
      choices={all.map((choice): [string, string] => [key(choice), nameInMenu(choice)])}
      onChange={(chosen) => onChange(all.find((choice) => key(choice) === chosen) ?? value)}
    />
  );
}
