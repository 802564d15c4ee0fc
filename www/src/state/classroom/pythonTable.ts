// A class's judged Python as the class table, with a row for each version that a student sent.

import type { QuizKind } from "../../engine";
import type { BugGroup, CodeCell, CodeRow, CodeTable, CourseScore, JudgedVersion } from "../../python/messages";
import { t } from "../../words";
import { capitalised } from "../../words/both";
import { wordCause, wordNoCode, wordUnscored } from "../../words/bugs";
import { wordCauseName } from "../../words/causeNames";
import { wordReason } from "../../words/unjudged";
import { fileOf } from "../course/courseFiles";
import { sceneWith } from "../scene/sceneText";
import type { Cell, Column, Group, Row, Status, Table } from "./table";
import { rowOf, status } from "./who";

export type Judged = CodeTable & { results: (CodeRow | null)[] };

/** The worst sorts first. */
const VERDICTS: CodeCell["verdict"][] = ["wrong", "unjudged", "unwritten", "doubtful", "runs", "right"];

function cellOf({ verdict, trees, wrongOn, reason, bug }: CodeCell): Cell {
  return {
    text: verdict === "wrong" && wrongOn > 0 ? t.classroom.wrongOn(wrongOn, trees) : t.classroom.codeVerdicts[verdict],
    order: VERDICTS.indexOf(verdict) - wrongOn / (trees + 1),
    tone: verdict === "wrong" ? "wrong" : verdict === "right" || verdict === "runs" ? "right" : "blank",
    detail: bug ? wordCause(bug.cause) : reason ? wordReason(reason) : undefined,
  };
}

const titleOf = (search: string): string => search.replace(/Agent$/, "");

const NO_CELL: Cell = { text: "" };

/** Each student names their functions, so one column has the worst of them. */
function cellOfFunctions(cells: CodeCell[]): Cell {
  const functions = cells.filter(({ isSearch }) => !isSearch);
  const [worst] = functions.toSorted((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict));
  const detail = functions.map(({ name, verdict }) => `${name}: ${t.classroom.codeVerdicts[verdict]}`).join("\n");
  return worst ? { ...cellOf(worst), detail } : NO_CELL;
}

function cellOfScore(score: CourseScore | null): Cell {
  if (!score) return NO_CELL;
  const lines = score.questions.map(
    ({ name, points, most, why }) => `${name}: ${why ? wordUnscored(why) : `${points}/${most}`}`,
  );
  return { text: String(score.points ?? "?"), order: score.points ?? undefined, detail: lines.join("\n") };
}

function notesOn({ cells, score }: JudgedVersion): string[] {
  const said = cells.flatMap(({ bug, reason }) => (bug ? wordCauseName(bug.cause) : reason ? wordReason(reason) : []));
  const unscored = score?.questions.flatMap(({ why }) => (why && why !== "unjudged" ? wordUnscored(why) : [])) ?? [];
  return [...new Set([...said, ...unscored])];
}

/** What the student's own status does not say of this version. */
function flagsOn({ hasHiddenBug, score, verdict }: JudgedVersion, own: CodeTable["rows"][number]["status"]): Status[] {
  return [
    ...(hasHiddenBug ? [status("hiddenBug")] : []),
    ...(score?.points === null && verdict !== "unjudged" ? [status("noScore")] : []),
    ...(own === "versions" && (verdict === "wrong" || verdict === "unjudged") ? [status(verdict, false)] : []),
  ];
}

/** A mistake of pruning shows in the leaves that are never looked at, and any other in the value or the move. */
function questionFor({ cause: { facts }, classes }: BugGroup): QuizKind {
  const said = facts.code === "known" ? facts.mistakes.join() : facts.code === "alike" ? facts.kind : "";
  if (/move/.test(said)) return "move";
  return classes.includes("AlphaBetaAgent") && /prune|alpha|beta|cut|window|eager|skipped/.test(said)
    ? "pruned"
    : "value";
}

const keyOf = (delivery: number, version: number): string => `${delivery}/${version}`;

export function pythonTable({ rows: students, groups, results, csv }: Judged, source?: string, course?: string): Table {
  const versions = results.flatMap((result) => result?.versions ?? []);
  const searches = [
    ...new Set(versions.flatMap(({ cells }) => cells.flatMap(({ isSearch, name }) => (isSearch ? name : [])))),
  ];
  const score = versions.find(({ score }) => score)?.score;
  const hasFunctions = versions.some(({ cells }) => cells.some(({ isSearch }) => !isSearch));
  const columns: Column[] = [
    ...(score ? [{ title: t.classroom.scoreOf(score.most), detail: t.classroom.scoreIs, kind: "total" as const }] : []),
    ...searches.map((name) => ({ title: titleOf(name), kind: "wide" as const })),
    ...(hasFunctions ? [{ title: t.classroom.functions, kind: "wide" as const }] : []),
  ];
  const cellsOf = ({ cells, score: own }: JudgedVersion): Cell[] => [
    ...(score ? [cellOfScore(own)] : []),
    ...searches.map((search) => cells.filter(({ name }) => name === search).map(cellOf)[0] ?? NO_CELL),
    ...(hasFunctions ? [cellOfFunctions(cells)] : []),
  ];

  const members = new Map(groups.map(({ key }) => [key, new Set<string>()]));
  const rows = students.flatMap(({ who, delivery, status: code }, index): Row[] => {
    const [own, result] = [rowOf(who, who.label), delivery === null ? null : results[delivery]];
    const isProblem = code === "noCode" || code === "versions" || code === "unjudged";
    const statuses = code === "missing" ? own.statuses : [status(code, isProblem), ...own.statuses];
    const problems = (result?.problems ?? []).map(({ path, why }) =>
      why.facts.code === "refused" || why.facts.code === "empty"
        ? `${fileOf(path)}: ${wordNoCode(why)}`
        : capitalised(wordNoCode(why)),
    );
    const blank = {
      ...own,
      key: keyOf(index, 0),
      statuses,
      notes: [...own.notes, ...problems],
      cells: [],
      opens: false,
    };
    if (!result?.versions.length) return [blank];
    return result.versions.map((version, place) => {
      const key = keyOf(index, place);
      for (const { bug } of version.cells) members.get(bug?.key ?? "")?.add(key);
      return {
        ...blank,
        key,
        statuses: [...flagsOn(version, code), ...statuses],
        notes: [...(code === "versions" ? [fileOf(version.path)] : []), ...blank.notes, ...notesOn(version)],
        cells: cellsOf(version),
        opens: true,
      };
    });
  });

  const groupOf = (group: BugGroup): Group => {
    const { key, cause, count, classes } = group;
    // The right search of some tree shows nothing of a crash.
    const example = cause.facts.code === "crash" ? null : group.example;
    const isOfOneSearch = classes.length === 1 && cause.facts.code !== "known";
    const { source, options, moves, rival, step } = example ?? {};
    const shown = { source, options, moves, ply: moves ? moves.split(" ").length : 0, view: { step: step || null } };
    return {
      key,
      count,
      name: isOfOneSearch ? t.classroom.inSearch(wordCauseName(cause), titleOf(classes.join())) : wordCauseName(cause),
      sentence: wordCause(cause),
      isUnexplained: cause.facts.code === "alike",
      members: members.get(key) as Set<string>,
      example: example && sceneWith(rival ? { ...shown, mode: "compare", rival } : shown),
      question: { ask: questionFor(group), at: null },
    };
  };
  const questions = score?.questions.map(({ name }) => name);
  const scoredBy =
    course && versions.length > 0
      ? [questions ? t.classroom.scoredBy(questions, course) : t.classroom.cannotScore(course)]
      : [];
  return {
    title: t.classroom.python,
    summary: [...(source ? [source] : []), t.classroom.submissions(results.length), ...scoredBy],
    columns,
    rows,
    groups: groups.map(groupOf),
    csv,
  };
}
