import { activeSolver } from "../../state/unknowns";
import { t } from "../../words";
import { wordRefusal } from "../../words/problems";
import { Button } from "../fields";

/** Says why there is no solution to show, if there is none. */
export function SolverStatus() {
  const { state, cancel } = activeSolver.value;
  const { nodes, refusal, isCancelled } = state.value;
  if (refusal || isCancelled) return <p class="grow aside">{refusal ? wordRefusal(refusal) : t.solvingCancelled}</p>;
  if (nodes === undefined) return null;
  return (
    <div class="row solver-status">
      <progress aria-label={t.working} />
      <p class="grow figures">{t.solvingNodes(nodes)}</p>
      <Button onClick={cancel}>{t.cancel}</Button>
    </div>
  );
}
