// The rows of a class. Only those that the reader has scrolled to are drawn.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { openRow } from "../../state/classroom/rows";
import {
  type Column,
  filter,
  lastOpened,
  type Row,
  type SortKey,
  scrolled,
  sortBy,
  sorting,
  sought,
} from "../../state/classroom/table";
import { t } from "../../words";

const ROWS_AT_A_TIME = 60;
/** Of a row, in pixels. */
const LEAST_HEIGHT = 32;

function Heading({ by, title, detail, kind }: { by: SortKey; title: string; detail?: string; kind: string }) {
  const { by: sorted, way } = sorting.value;
  return (
    <th scope="col" class={kind} aria-sort={by !== sorted ? undefined : way > 0 ? "ascending" : "descending"}>
      <button type="button" title={detail} onClick={() => sortBy(by)}>
        {title}
      </button>
    </th>
  );
}

function Remarks({ row: { statuses, notes }, span }: { row: Row; span?: number }) {
  return (
    <td class="remarks" colSpan={span}>
      <div>
        {statuses
          .filter(({ isEvident }) => !isEvident)
          .map(({ name, meaning, isProblem }) => (
            <span key={name} class={`status ${isProblem ? "unsettled" : ""}`} title={meaning}>
              {name}
            </span>
          ))}
        {notes.join(" · ")}
      </div>
    </td>
  );
}

function Line({ row, columns, hasIds }: { row: Row; columns: Column[]; hasIds: boolean }) {
  const { key, name, id, cells, statuses, opens } = row;
  const who = <bdi>{name || id}</bdi>;
  return (
    <tr class={opens ? "opens" : ""} onClick={() => opens && getSelection()?.isCollapsed && openRow(key)}>
      <th
        scope="row"
        class={`who ${statuses.some(({ isProblem }) => isProblem) ? "unsettled" : ""}`}
        title={name || id}
      >
        {opens ? (
          <button type="button" data-row={key}>
            {who}
          </button>
        ) : (
          who
        )}
      </th>
      {hasIds && <td class="id">{id}</td>}
      {cells.map(({ text, tone = "", detail }, index) => (
        <td key={index} class={`${columns[index]?.kind} ${tone}`} title={detail}>
          <span>{text}</span>
        </td>
      ))}
      <Remarks row={row} span={1 + columns.length - cells.length} />
    </tr>
  );
}

function moveByArrows(event: KeyboardEvent): void {
  const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const buttons = Array.from((event.currentTarget as Element).querySelectorAll("button"));
  const next = way && buttons[buttons.indexOf(event.target as HTMLButtonElement) + way];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

interface Props {
  rows: Row[];
  columns: Column[];
  /** Whether some student has both a name and an id. Otherwise one column does for both. */
  hasIds: boolean;
}

export function ClassTable({ rows, columns, hasIds }: Props) {
  const [body, end] = [useRef<HTMLTableSectionElement>(null), useRef<HTMLDivElement>(null)];
  const [drawn, setDrawn] = useState(
    () =>
      ROWS_AT_A_TIME +
      Math.max(
        Math.ceil(scrolled.peek().top / LEAST_HEIGHT),
        rows.findIndex(({ key }) => key === lastOpened.peek()),
      ),
  );

  // Other rows, or another order, are read from the top.
  const asked = JSON.stringify([sorting.value, filter.value, sought.value]);
  const lastAsked = useRef(asked);
  const isAnew = asked !== lastAsked.current;
  useLayoutEffect(() => {
    if (!isAnew) return;
    lastAsked.current = asked;
    setDrawn(ROWS_AT_A_TIME);
    const [box, table] = [body.current?.closest("main"), body.current?.parentElement] as [HTMLElement, HTMLElement];
    box.scrollBy(0, Math.min(0, table.getBoundingClientRect().top - box.getBoundingClientRect().top));
  }, [asked]);

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.at(-1)?.isIntersecting && drawn < rows.length && setDrawn(drawn + ROWS_AT_A_TIME),
      { root: end.current?.closest("main"), rootMargin: "600px 100000px" },
    );
    observer.observe(end.current as Element);
    return () => observer.disconnect();
  }, [drawn, rows.length]);

  useLayoutEffect(() => {
    const box = body.current?.closest("main") as HTMLElement;
    const note = () => {
      scrolled.value = { top: box.scrollTop, left: box.scrollLeft };
    };
    box.scrollTo(scrolled.peek());
    box.querySelector<HTMLElement>(`[data-row="${CSS.escape(lastOpened.peek() ?? "")}"]`)?.focus();
    lastOpened.value = null;
    box.addEventListener("scroll", note);
    return () => {
      box.removeEventListener("scroll", note);
      box.scrollTo(0, 0);
    };
  }, []);

  return (
    <>
      <table class="class-table figures" aria-label={t.classroom.table} aria-rowcount={rows.length + 1}>
        <thead>
          <tr>
            <Heading by="name" title={t.classroom.student} kind="who" />
            {hasIds && <Heading by="id" title={t.classroom.id} kind="id" />}
            {columns.map((column, index) => (
              <Heading key={index} by={index} {...column} />
            ))}
            <Heading by="status" title={t.classroom.status} kind="remarks" />
          </tr>
        </thead>
        <tbody ref={body} onKeyDown={moveByArrows}>
          {rows.slice(0, isAnew ? ROWS_AT_A_TIME : drawn).map((row) => (
            <Line key={row.key} row={row} columns={columns} hasIds={hasIds} />
          ))}
        </tbody>
      </table>
      <div ref={end} />
    </>
  );
}
