import { useEffect } from "preact/hooks";
import type { Diagnosis } from "../../engine";
import { openMatch, openTest } from "../../state/course";
import { scene } from "../../state/world";
import { t } from "../../words";
import { shortPath, wordDifference, wordMistake, wordRemark, wordReproduction } from "../../words/course";
import { Button } from "../fields";

/** Nobody asked to see it, so it only borrows the screen. */
const FINDING = { borrower: "finding" } as const;

export function Findings({ diagnosis }: { diagnosis: Diagnosis }) {
  const { matches, failures, failed, remarks, reproduction } = diagnosis;
  useEffect(() => {
    const [match, failure, { rival, source }] = [matches[0], failures[0], scene.peek()];
    // After a reload the scene already shows it, at the user's own step.
    const shown = matches.some(({ mistakes }) => String(mistakes) === String(rival.mistakes));
    if (match && !shown) openMatch(match, FINDING);
    else if (!match && failure && failure.source !== source) openTest(failure, FINDING);
  }, [matches, failures]);
  return (
    <div class="stack" aria-live="polite">
      <p class="aside">{t.yourRun + t.totals(diagnosis.passed, failed)}</p>
      {matches.map((match) => (
        <div key={String(match.mistakes)} class="finding stack">
          <h2>{match.mistakes.join(" + ")}</h2>
          <p>{match.mistakes.map(wordMistake).join(t.space)}</p>
          <p class="aside">{wordReproduction(reproduction)}</p>
          {match.example && <Button onClick={() => openMatch(match)}>{t.showIt}</Button>}
        </div>
      ))}
      {remarks.map((remark) => (
        <p key={remark.facts.code}>{wordRemark(remark)}</p>
      ))}
      {failures.length > 0 && (
        <details open={matches.length === 0}>
          <summary>{t.differences}</summary>
          {failures.map((failure) => (
            <p key={failure.path} class="checks">
              <Button onClick={() => openTest(failure)}>{shortPath(failure.path)}</Button>{" "}
              {wordDifference(failure.difference)}
            </p>
          ))}
        </details>
      )}
    </div>
  );
}
