// Finding rows of the class table by a name, an id or a status.

import { clearFilters, filter, filterOn, sought, statusCounts, type Table } from "../../state/classroom/table";
import { t } from "../../words";
import { TextField } from "../fields";

interface ChoiceProps {
  name: string;
  count: number;
  chooses: typeof filter.value;
  isChosen: boolean;
  isProblem?: boolean;
}

function Choice({ name, count, chooses, isChosen, isProblem }: ChoiceProps) {
  const choose = () => {
    filter.value = isChosen ? {} : chooses;
  };
  return (
    <button type="button" class={`plain ${isProblem ? "unsettled" : ""}`} aria-pressed={isChosen} onClick={choose}>
      {name} <b class="figures">{count}</b>
    </button>
  );
}

export function Filters({ table, shown }: { table: Table; shown: number }) {
  const counts = statusCounts(table);
  const chosen = filterOn(table);
  const group = table.groups.find(({ key }) => key === filter.value.group);
  const seek = (text: string) => {
    sought.value = text;
  };
  return (
    <div class="class-filters stack">
      <div class="row wrap">
        <div data-own-undo>
          <TextField
            bare
            live
            label={t.classroom.find}
            placeholder={t.classroom.find}
            value={sought.value}
            onChange={seek}
          />
        </div>
        <Choice name={t.classroom.all} count={table.rows.length} chooses={{}} isChosen={!chosen.status && !group} />
        {group && <Choice name={group.name} count={group.count} chooses={chosen} isChosen />}
        {counts.map(([status, count]) => (
          <Choice
            key={status.name}
            {...status}
            count={count}
            chooses={{ status: status.name }}
            isChosen={status.name === chosen.status}
          />
        ))}
      </div>
      <div aria-live="polite">
        <p class="aside">{counts.find(([{ name }]) => name === filter.value.status)?.[0].meaning}</p>
        {shown === 0 && table.rows.length > 0 && (
          <p>
            {t.classroom.noneShown}{" "}
            <button type="button" onClick={clearFilters}>
              {t.classroom.showEveryone}
            </button>
          </p>
        )}
      </div>
    </div>
  );
}
