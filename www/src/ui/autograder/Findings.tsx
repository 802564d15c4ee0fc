import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Diagnosis, MistakeMatch, PlacedNote } from "../../engine";
import { openFailure, openMatch, shownFailure } from "../../state/course";
import { scene } from "../../state/session";
import { t } from "../../words";
import { shortPath, wordDiagnosisNote, wordDifference, wordMistake, wordReproduction } from "../../words/course";
import { Button } from "../fields";

/** Nobody asked to see it, so it only borrows the screen. */
const FINDING = { borrower: "finding" } as const;

function Matched({ match }: { match: MistakeMatch }) {
  return (
    <div class="finding stack">
      <h2>
        {match.question && t.inQuestion(match.question)}
        {match.mistakes.join(" + ")}
      </h2>
      <p>{match.mistakes.map(wordMistake).join(t.space)}</p>
      <p class="aside">{wordReproduction(match.reproduction)}</p>
      {match.example && <Button onClick={() => openMatch(match)}>{t.showIt}</Button>}
    </div>
  );
}

function Noted({ note }: { note: PlacedNote }) {
  const { question, line } = note;
  return (
    <div class="remark">
      <p>
        {question && <strong>{t.inQuestion(question)}</strong>}
        {wordDiagnosisNote(note)}
      </p>
      {line && (
        <p class="code-line">
          <span class="aside">{t.lineOf(line.file, line.line)}</span>
          {line.text && <code>{line.text}</code>}
        </p>
      )}
    </div>
  );
}

interface Props {
  diagnosis: Diagnosis;
  /** Shown after a crash, or a failure that no mistake explains. */
  offer?: ComponentChildren;
}

export function Findings({ diagnosis, offer }: Props) {
  const { matches, failures, passed, failed, notes, suggestsDebugger } = diagnosis;
  useEffect(() => {
    const { source } = scene.peek();
    // After a reload or an undo the scene already shows one, at the user's own step.
    if (failures.some((failure) => failure.source === source)) return;
    const match = matches.find(({ example }) => example);
    if (match) openMatch(match, FINDING);
    else if (failures[0]) openFailure(failures[0], FINDING);
  }, [matches, failures]);
  return (
    <div class="stack" aria-live="polite">
      {passed + failed > 0 && <p class="aside">{t.yourRun(passed, failed)}</p>}
      {matches.map((match) => (
        <Matched key={`${match.question} ${match.mistakes}`} match={match} />
      ))}
      {notes.map((note) => (
        <Noted key={`${note.question} ${note.english}`} note={note} />
      ))}
      {suggestsDebugger && offer}
      {failures.length > 0 && (
        <details open={matches.length === 0 || suggestsDebugger}>
          <summary>{t.differences}</summary>
          {failures.map((failure) => (
            <p key={failure.path} class="checks" aria-current={failure === shownFailure.value}>
              <Button onClick={() => openFailure(failure)}>{shortPath(failure.path)}</Button>{" "}
              {wordDifference(failure.difference)}
            </p>
          ))}
        </details>
      )}
    </div>
  );
}
