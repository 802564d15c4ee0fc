import { wordFailure } from "../../state/core/notice";
import { activeSolver } from "../../state/search/unknowns";
import { t } from "../../words";
import { Button } from "../fields";

/** Says why there is no solution to show, if there is none. */
export function SolverStatus() {
  const { outcome, cancel } = activeSolver.value;
  const { progress: nodes, error, isCancelled } = outcome.value;
  if (error || isCancelled) return <p class="grow aside">{error ? wordFailure(error)() : t.frame.solvingCancelled}</p>;
  if (nodes === undefined) return null;
  return (
    <div class="row solver-status">
      <progress aria-label={t.frame.working} />
      <p class="grow figures">{t.frame.solvingNodes(nodes)}</p>
      <Button onClick={cancel}>{t.frame.cancel}</Button>
    </div>
  );
}
