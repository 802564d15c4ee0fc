import { attempt } from "../state/notice";
import { configured, withFormula } from "../state/scenes";
import { change } from "../state/screen";
import { profile, requested, session } from "../state/session";
import { hold, pieceIn } from "../state/work/holding";
import { nameOf } from "../state/work/managing";
import { pieceById, piecesOf, readPiece } from "../state/work/store";
import { t } from "../words";
import { inLanguage } from "../words/both";
import { GAMES } from "../words/games";
import { Select } from "./fields";

/** A formula that came with a link or a lesson, and is no piece of work. */
const UNKEPT = "own";

/** `choice` is a preset's name, or the id of one of the user's formulas. */
function choose(choice: string): void {
  const piece = pieceById(choice);
  const formula = piece && readPiece(piece)?.made;
  const next = configured({ eval: formula ? null : choice });
  const preset = { ...next, drafts: { ...next.drafts, formula: null } };
  attempt(() => {
    change(formula ? withFormula(preset, formula) : preset);
    hold("formula", piece?.id);
  });
}

export function EvaluationChoice({ bare }: { bare?: boolean }) {
  const { kind, evaluations } = profile.value;
  const { options, drafts } = requested.value;
  const own = session.value.source.maze ? piecesOf("formula") : [];
  const text = drafts.formula ?? options.eval ?? session.value.source.evaluation ?? "";
  const value = evaluations.includes(text) ? text : (pieceIn(requested.value, "formula")?.id ?? UNKEPT);
  const presets = evaluations.map((name): [string, string] => {
    const title = GAMES[kind].evaluations[name];
    return [name, title ? inLanguage(title) : name];
  });
  const choices = [...presets, ...own.map((piece): [string, string] => [piece.id, nameOf(piece)])];
  if (value === UNKEPT) choices.push([UNKEPT, t.ownFormula]);
  return <Select bare={bare} label={t.evaluation} value={value} choices={choices} onChange={choose} />;
}
