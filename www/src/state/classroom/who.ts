// What a row says of its student, whichever kind of work they sent.

import type { Identity } from "../../python/messages";
import { t } from "../../words";
import { wordRemark } from "../../words/classFiles";
import type { Row, Status } from "./table";

export function status(code: keyof typeof t.classroom.statuses, isProblem = true): Status {
  const [name = "", meaning = ""] = t.classroom.statuses[code];
  return { name, meaning, isProblem, isEvident: code === "right" || code === "wrong" };
}

/** A status that says it all needs no note. */
export function rowOf({
  label,
  id,
  name,
  late,
  remark,
}: Identity): Pick<Row, "id" | "name" | "statuses"> & { notes: string[] } {
  const facts = remark?.facts;
  const saysMore = facts?.code === "ambiguous" || (facts?.code === "unknown" && facts.near !== null);
  return {
    id,
    name: name || (id ? "" : label),
    statuses: [...(facts ? [status(facts.code)] : []), ...(late ? [status("late", false)] : [])],
    notes: remark && saysMore ? [wordRemark(remark)] : facts?.code === "repeated" ? [label] : [],
  };
}
