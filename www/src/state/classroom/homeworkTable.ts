// A gradebook as the class table.

import {
  joinLesson,
  type MistakeKind,
  type QuizKind,
  type Scene,
  type Score,
  type SheetMistake,
  splitLesson,
} from "../../engine";
import type { Gradebook } from "../../python/messages";
import { t } from "../../words";
import { wordGroup, wordStatus } from "../../words/marks";
import { fileOf } from "../course/courseFiles";
import { bookmarkOf, lessonAt, textOfPage } from "../lesson/lessons";
import type { Cell, Group, Row, Table } from "./table";
import { rowOf } from "./who";

/** The question that brings a mistake out. Any other mistake is one of pruning. */
const QUESTIONS: Partial<Record<MistakeKind | SheetMistake, QuizKind>> = {
  value: "value",
  window: "window",
  move: "move",
  range: "range",
  choosesABound: "move",
  swapsMaxAndMin: "value",
  minimumAtChance: "value",
};

function cellOf({ marks, verdict }: Score): Cell {
  const detail = t.classroom.verdicts[verdict];
  if (marks === null) return { text: "?", tone: "partly", detail };
  if (verdict === "blank") return { text: "–", order: -1, tone: "blank", detail };
  return { text: String(marks), order: marks, tone: verdict as Cell["tone"], detail };
}

/** A row keeps its key when others are added, though two may have one sender and one id. */
export function keysOf({ rows }: Gradebook): string[] {
  const seen = new Map<string, number>();
  return rows.map(({ who: { label, id } }) => {
    const key = `${label}/${id}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return `${key}/${seen.get(key)}`;
  });
}

export function homeworkTable(book: Gradebook, text: string): Table {
  const [keys, bookmark] = [keysOf(book), bookmarkOf({ text })];
  const { title, pages } = lessonAt(bookmark);
  const pictures = () =>
    splitLesson(text)
      .pictures.map(([, definition]) => definition)
      .join("\n");
  const most = book.questions.reduce((sum, { points }) => sum + points, 0);
  const totals = book.rows.flatMap(({ total }) => total ?? []);
  const counted = book.counted.map((place) => book.rows[place]?.total ?? 0);
  const decimals = totals.reduce((most, total) => Math.max(most, String(total).split(".")[1]?.length ?? 0), 0);
  const named = book.groups.filter(({ mistake }) => mistake.code === "known");

  const rows = book.rows.map(({ who, file, handIn, scores, total, statuses }, index): Row => {
    const own = rowOf(who, fileOf(file));
    const sum = { text: total === null ? "?" : total.toFixed(decimals), order: total ?? undefined };
    const said = statuses.map(wordStatus);
    return {
      ...own,
      key: keys[index] as string,
      statuses: [...own.statuses, ...said.map(({ name }) => ({ name, meaning: "", isProblem: true }))],
      notes: [
        ...own.notes,
        ...said.map(({ sentence }) => sentence),
        ...named.filter(({ members }) => members.includes(index)).map((group) => wordGroup(group).name),
      ],
      cells: scores.length > 0 ? [sum, ...scores.map(cellOf)] : [],
      opens: Boolean(handIn),
    };
  });

  const groups = book.groups.map((group): Group => {
    const { mistake, example, students, members } = group;
    const page = pages[book.questions[group.question - 1]?.page ?? -1];
    const ask = QUESTIONS[mistake.code === "known" ? mistake.cause : mistake.kind] ?? "pruned";
    const hasChoices = page !== undefined && page.choices.length > 0;
    return {
      ...wordGroup(group),
      ...(mistake.code === "inQuestion" && {
        sentence: t.classroom[hasChoices ? "wrongTicks" : "noOneCause"](page?.title ?? ""),
        isUnexplained: true,
      }),
      page,
      key: JSON.stringify(mistake),
      count: students,
      members: new Set(members.map((index) => keys[index] as string)),
      example: example as Scene | null,
      question: hasChoices
        ? joinLesson(textOfPage(bookmark, page), pictures())
        : (page?.scene.quiz ?? { ask, at: null }),
    };
  });

  const mean = counted.reduce((sum, total) => sum + total, 0) / counted.length;
  return {
    title: title || t.classroom.homework,
    summary: [
      t.classroom.handIns(rows.filter(({ opens }) => opens).length),
      ...(counted.length > 0 ? [t.classroom.mean(+mean.toFixed(1), most)] : []),
    ],
    columns: [
      { title: t.classroom.totalOf(most), kind: "total" },
      ...book.questions.map(({ title, points }, index) => ({
        title: t.classroom.question(index + 1),
        detail: t.classroom.worth(title, points),
        kind: "narrow" as const,
      })),
    ],
    rows,
    groups,
    csv: book.csv,
  };
}
