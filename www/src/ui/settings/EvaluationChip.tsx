import { session } from "../../state/core/session";
import { requested, state } from "../../state/core/state";
import { nameOf } from "../../state/documents/myWork";
import { openDocument } from "../../state/documents/open";
import { documentsOf } from "../../state/documents/store";
import { chooseEvaluation } from "../../state/scene/settings";
import { showPanel } from "../../state/scene/tabs";
import { accepts, can, profile } from "../../state/search/shown";
import { t } from "../../words";
import { inLanguage } from "../../words/both";
import { GAMES } from "../../words/games";
import { Menu, MenuItem } from "../Menu";

/** A formula that came with a link or a lesson, and is no document. */
const UNKEPT = "own";

function evaluations(): { value: string; choices: [string, string][] } {
  const { kind, evaluations: names } = profile.value;
  const { options, drafts } = requested.value;
  const own = session.value.source.maze ? documentsOf("formula") : [];
  const text = drafts.formula ?? options.eval ?? session.value.source.evaluation ?? "";
  const value = names.includes(text) ? text : (openDocument(state.value, "formula")?.id ?? UNKEPT);
  const presets = names.map((name): [string, string] => {
    const title = GAMES[kind].evaluations[name];
    return [name, title ? inLanguage(title) : name];
  });
  const choices = [...presets, ...own.map((document): [string, string] => [document.id, nameOf(document)])];
  if (value === UNKEPT) choices.push([UNKEPT, t.frame.customFormula]);
  return { value, choices };
}

export function EvaluationChip() {
  // Outside a maze, a simulation is played to the end and needs no evaluation.
  const { options } = requested.value;
  if (!accepts("eval") || (can(options).hasPlayouts && !session.value.source.maze)) return null;
  const { value, choices } = evaluations();
  return (
    <Menu name={t.frame.evaluation} chip={t.frame.evaluationOf(new Map(choices).get(value) ?? "")}>
      {() => (
        <>
          {choices.map(([choice, name]) => (
            <MenuItem
              key={choice}
              chosen={choice === value}
              onClick={() => choice !== value && chooseEvaluation(choice)}
            >
              {name}
            </MenuItem>
          ))}
          {session.value.source.maze && <hr />}
          {session.value.source.maze && <MenuItem onClick={showPanel.with("formula")}>{t.frame.editFormula}</MenuItem>}
        </>
      )}
    </Menu>
  );
}
