import type { ComponentChildren } from "preact";
import type { Diagnosis, MistakeMatch, PlacedNote } from "../../engine";
import { openTest, shownFailure, testOfFailure, testOfMatch } from "../../state/course/diagnosis";
import { t } from "../../words";
import { shortPath, wordDiagnosisNote, wordDifference, wordMistake, wordReproduction } from "../../words/course";
import { Button } from "../fields";

function Matched({ match }: { match: MistakeMatch }) {
  const test = testOfMatch(match);
  return (
    <div class="finding stack">
      <h2>
        {match.question && t.autograder.inQuestion(match.question)}
        {match.mistakes.join(" + ")}
      </h2>
      <p>{match.mistakes.map(wordMistake).join(t.search.space)}</p>
      <p class="aside">{wordReproduction(match.reproduction)}</p>
      {test && <Button onClick={openTest.with(test)}>{t.autograder.showIt}</Button>}
    </div>
  );
}

function Noted({ note }: { note: PlacedNote }) {
  const { question, line } = note;
  return (
    <div class="remark">
      <p>
        {question && <strong>{t.autograder.inQuestion(question)}</strong>}
        {wordDiagnosisNote(note)}
      </p>
      {line && (
        <p class="code-line">
          <span class="aside">{t.autograder.lineOf(line.file, line.line)}</span>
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
  return (
    <div class="stack" aria-live="polite">
      {passed + failed > 0 && <p class="aside">{t.autograder.yourRun(passed, failed)}</p>}
      {matches.map((match) => (
        <Matched key={`${match.question} ${match.mistakes}`} match={match} />
      ))}
      {notes.map((note) => (
        <Noted key={`${note.question} ${note.english}`} note={note} />
      ))}
      {suggestsDebugger && offer}
      {failures.length > 0 && (
        <details open={matches.length === 0 || suggestsDebugger}>
          <summary>{t.autograder.differences}</summary>
          {failures.map((failure) => (
            <p key={failure.path} class="checks" aria-current={failure === shownFailure.value}>
              <Button onClick={openTest.with(testOfFailure(failure))}>{shortPath(failure.path)}</Button>{" "}
              {wordDifference(failure.difference)}
            </p>
          ))}
        </details>
      )}
    </div>
  );
}
