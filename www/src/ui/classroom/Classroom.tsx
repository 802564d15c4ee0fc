// The screen of a whole class: what it got wrong, and a row for each student.

import { classroom, roster } from "../../state/classroom/current";
import { shownRows, shownSheet, table } from "../../state/classroom/rows";
import type { Table } from "../../state/classroom/table";
import { t } from "../../words";
import { wordClassNote } from "../../words/classFiles";
import { MarkedSheet } from "../homework/MarkedSheet";
import { ClassTable } from "./ClassTable";
import { ClassTools } from "./ClassTools";
import { Filters } from "./Filters";
import { AddOrReplace, Invitation } from "./Invitation";
import { Mistakes } from "./Mistakes";
import { Progress } from "./Progress";

function Results({ table }: { table: Table }) {
  const { title, summary, groups, columns, rows } = table;
  const notes = [...(classroom.value?.inbox.notes ?? []), ...(roster.value?.notes ?? [])];
  const onRoster = roster.value ? [t.classroom.onRoster(roster.value.students.length)] : [];
  return (
    <div class="class">
      <div class="class-head row wrap">
        <hgroup>
          <h2>{title}</h2>
          <p>{[...summary, ...onRoster].join(" · ")}</p>
        </hgroup>
        <ClassTools table={table} />
      </div>
      <Progress />
      <p class="aside">{notes.map(wordClassNote).join(" ")}</p>
      <Mistakes groups={groups} />
      <Filters table={table} shown={shownRows.value.length} />
      <ClassTable rows={shownRows.value} columns={columns} hasIds={rows.some(({ id, name }) => id && name)} />
    </div>
  );
}

export function Classroom() {
  if (shownSheet.value)
    return (
      <div class="class-sheet">
        <MarkedSheet {...shownSheet.value} />
      </div>
    );
  return (
    <>
      {table.value ? <Results table={table.value} /> : <Invitation />}
      <AddOrReplace />
    </>
  );
}
