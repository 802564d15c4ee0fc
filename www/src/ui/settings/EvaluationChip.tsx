import { session } from "../../state/core/session";
import { requested } from "../../state/core/state";
import { chooseEvaluation } from "../../state/scene/settings";
import { showPanel } from "../../state/scene/tabs";
import { accepts, can } from "../../state/search/shown";
import { t } from "../../words";
import { Menu, MenuItem } from "../Menu";
import { evaluations } from "./evaluations";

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
