// What the class table shows of homework and of Python alike, and its sorting and filtering.

import { batch, signal } from "@preact/signals";
import type { Scene } from "../../engine";
import type { Page } from "../lesson/lessons";

export interface Cell {
  text: string;
  /** What it sorts by. A cell without one comes last. */
  order?: number;
  tone?: "right" | "partly" | "wrong" | "blank";
  /** In full, for the pointer and for a screen reader. */
  detail?: string;
}

export interface Column {
  title: string;
  detail?: string;
  /** A narrow one holds a question's marks. */
  kind: "total" | "narrow" | "wide";
}

export interface Status {
  name: string;
  meaning: string;
  /** The teacher has something to settle. */
  isProblem: boolean;
  /** The row's cells say it already, so it is only there to filter by. */
  isEvident?: boolean;
}

export interface Row {
  /** It stays the same when more students are added. */
  key: string;
  name: string;
  id: string;
  statuses: Status[];
  /** What there is to say of this row alone, such as why it cannot be read. */
  notes: string[];
  /** There are none if nothing was marked. */
  cells: Cell[];
  opens: boolean;
}

export type Question = Pick<NonNullable<Scene["quiz"]>, "ask" | "at">;

/** The students who made one mistake. Only `members` tells who they are. */
export interface Group {
  key: string;
  name: string;
  sentence: string;
  /** Its sentence does not say what the mistake is. */
  isUnexplained?: boolean;
  count: number;
  /** The keys of their rows. */
  members: Set<string>;
  /** The smallest game that shows it, at the step where it does. */
  example: Scene | null;
  /** The lesson's page, which is the picture of a question that has no example. */
  page?: Page;
  /** What to ask of the example, or else the text of the lesson's own page. */
  question: Question | string;
}

export interface Table {
  title: string;
  summary: string[];
  columns: Column[];
  rows: Row[];
  /** The commonest first. */
  groups: Group[];
  csv: string;
}

export type SortKey = "name" | "id" | "status" | number;

const BY_NAME: { by: SortKey; way: 1 | -1 } = { by: "name", way: 1 };

export const sorting = signal(BY_NAME);
export const sought = signal("");
/** The name of a status, or the key of a group. */
export const filter = signal<{ status?: string; group?: string }>({});
export const showsAllGroups = signal(false);
/** The key of a row. The keyboard's place is there when the table comes back. */
export const lastOpened = signal<string | null>(null);
export const scrolled = signal({ top: 0, left: 0 });

export function sortBy(by: SortKey): void {
  sorting.value = { by, way: sorting.value.by === by && sorting.value.way === 1 ? -1 : 1 };
}

export function clearFilters(): void {
  batch(() => {
    sought.value = "";
    filter.value = {};
  });
}

export function resetTable(): void {
  clearFilters();
  sorting.value = BY_NAME;
  showsAllGroups.value = false;
  lastOpened.value = null;
  scrolled.value = { top: 0, left: 0 };
}

/** Chinese names go by their pinyin, and 2 comes before 10. */
const collator = new Intl.Collator("zh", { numeric: true });

function sortValue({ name, id, statuses, cells }: Row, by: SortKey): string | number | undefined {
  if (typeof by === "number") return cells[by]?.order;
  return { name: name || id, id, status: statuses[0]?.name }[by] || undefined;
}

const folded = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** A filter lapses with the last row that it could show, as when the missing student hands in. */
export function filterOn({ rows, groups }: Table): typeof filter.value {
  const { status, group } = filter.value;
  const hasStatus = rows.some(({ statuses }) => statuses.some(({ name }) => name === status));
  return hasStatus || groups.some(({ key }) => key === group) ? filter.value : {};
}

export function shownOf(table: Table): Row[] {
  const [{ rows, groups }, { by, way }, { status, group }] = [table, sorting.value, filterOn(table)];
  const members = groups.find(({ key }) => key === group)?.members;
  const words = folded(sought.value).split(/\s+/);
  const isShown = (row: Row) => {
    if (members?.has(row.key) === false || (status && !row.statuses.some(({ name }) => name === status))) return false;
    const text = folded(`${row.name} ${row.id}`);
    return words.every((word) => text.includes(word));
  };
  return rows.filter(isShown).sort((first, second) => {
    const [a, b] = [sortValue(first, by), sortValue(second, by)];
    if (a === undefined || b === undefined) return +(a === undefined) - +(b === undefined);
    return way * (typeof a === "number" ? a - (b as number) : collator.compare(a, b as string));
  });
}

/** Each status that some row has, with how many have it. Problems come last. */
export function statusCounts({ rows }: Table): [Status, number][] {
  const counts = new Map<string, [Status, number]>();
  for (const status of rows.flatMap(({ statuses }) => statuses))
    counts.set(status.name, [status, (counts.get(status.name)?.[1] ?? 0) + 1]);
  return [...counts.values()].sort(([a], [b]) => +a.isProblem - +b.isProblem || collator.compare(a.name, b.name));
}
