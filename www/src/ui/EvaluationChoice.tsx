import { session } from "../state/core/session";
import { requested, state } from "../state/core/state";
import { nameOf } from "../state/documents/myWork";
import { openDocument } from "../state/documents/open";
import { documentsOf } from "../state/documents/store";
import { chooseEvaluation } from "../state/scene/settings";
import { profile } from "../state/search/shown";
import { t } from "../words";
import { inLanguage } from "../words/both";
import { GAMES } from "../words/games";
import { Select } from "./fields";

/** A formula that came with a link or a lesson, and is no document. */
const UNKEPT = "own";

export function EvaluationChoice({ bare }: { bare?: boolean }) {
  const { kind, evaluations } = profile.value;
  const { options, drafts } = requested.value;
  const own = session.value.source.maze ? documentsOf("formula") : [];
  const text = drafts.formula ?? options.eval ?? session.value.source.evaluation ?? "";
  const value = evaluations.includes(text) ? text : (openDocument(state.value, "formula")?.id ?? UNKEPT);
  const presets = evaluations.map((name): [string, string] => {
    const title = GAMES[kind].evaluations[name];
    return [name, title ? inLanguage(title) : name];
  });
  const choices = [...presets, ...own.map((document): [string, string] => [document.id, nameOf(document)])];
  if (value === UNKEPT) choices.push([UNKEPT, t.frame.ownFormula]);
  return <Select bare={bare} label={t.frame.evaluation} value={value} choices={choices} onChange={chooseEvaluation} />;
}
