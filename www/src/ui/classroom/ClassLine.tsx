// The way back to the class table, and from one student's work to the next.

import { classroom } from "../../state/classroom/current";
import { openRow, shownRows } from "../../state/classroom/rows";
import type { Row } from "../../state/classroom/table";
import { showTable } from "../../state/classroom/views";
import { classView } from "../../state/core/state";
import { t } from "../../words";
import { Icon, IconButton } from "../icons";

function Student({ row: key }: { row: string }) {
  const rows = shownRows.value.filter(({ opens }) => opens);
  const index = rows.findIndex((row) => row.key === key);
  const row = rows[index];
  if (!row) return null;
  const way = (icon: "left" | "right", label: string, to: Row | undefined) => (
    <IconButton icon={icon} label={label} class="plain" disabled={!to} onClick={() => to && openRow(to.key)} />
  );
  return (
    <>
      <h2 class="grow">
        <bdi>{row.name || row.id}</bdi> {row.name && <bdi class="aside">{row.id}</bdi>}
      </h2>
      {way("left", t.classroom.previousStudent, rows[index - 1])}
      <p class="aside figures wide-only">{t.classroom.placeAmong(index + 1, rows.length)}</p>
      {way("right", t.classroom.nextStudent, rows[index + 1])}
    </>
  );
}

export function ClassLine() {
  const view = classView.value;
  if (view ? view.shows === "table" : !classroom.value) return null;
  return (
    <section class={`class-line row ${view ? "" : "away"}`} aria-label={t.classroom.table}>
      <button type="button" class="next row" onClick={showTable}>
        <Icon name="left" /> {t.classroom.table}
      </button>
      {view && "row" in view && <Student row={view.row} />}
    </section>
  );
}
