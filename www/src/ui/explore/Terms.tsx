import { breakDown } from "../../engine";
import { session } from "../../state/core/session";
import { shownPath } from "../../state/search/boardOverlay";
import { t } from "../../words";

/** The evaluation of the position on the board, term by term. */
export function Terms() {
  const { terms, features, total } = breakDown(session.value.game, shownPath.value);
  const columns: [string, string][] = [...(terms.length > 1 ? terms : []), [t.lab.total, total]];
  return (
    <section class="terms figures" aria-label={t.lab.termByTerm}>
      <dl>
        {columns.map(([term, value]) => (
          <div key={term} title={term}>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="aside">{features.map(([name, value]) => `${name} = ${value}`).join(" · ")}</p>
    </section>
  );
}
