// What a row says of its student, whichever kind of work they sent.

import type { Identity } from "../../python/messages";
import { t } from "../../words";
import { wordRemark } from "../../words/classFiles";
import type { Row, Status } from "./table";

export function status(code: keyof typeof t.classroom.statuses, isProblem = true): Status {
  const [name = "", meaning = ""] = t.classroom.statuses[code];
  return { name, meaning, isProblem, isEvident: code === "right" || code === "wrong" };
}

/** A status that says it all needs no note. `file` tells a student's several rows apart. */
function notesOn({ remark }: Identity, file: string): string[] {
  if (remark?.facts.code === "unknown" && remark.facts.near) return [t.classroom.nearest(remark.facts.near)];
  if (remark?.facts.code === "ambiguous") return [wordRemark(remark), file].filter(Boolean);
  return remark?.facts.code === "repeated" ? [file] : [];
}

export function rowOf(who: Identity, file: string): Pick<Row, "id" | "name" | "statuses"> & { notes: string[] } {
  const { label, id, name, late, remark } = who;
  return {
    id,
    name: name || (id ? "" : label),
    statuses: [...(remark ? [status(remark.facts.code)] : []), ...(late ? [status("late", false)] : [])],
    notes: notesOn(who, file),
  };
}
