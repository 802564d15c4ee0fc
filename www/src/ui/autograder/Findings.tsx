// What a log reveals: known mistakes, crashes, and the tests that differ.

import type { Diagnosis, MistakeMatch, PlacedNote } from "../../engine";
import { embedded } from "../../state/browser/storage";
import { same } from "../../state/core/same";
import { requested } from "../../state/core/state";
import { turnToCode } from "../../state/course/debugging";
import { openTest, shownFailure, testOfFailure, testOfMatch } from "../../state/course/diagnosis";
import { t } from "../../words";
import { shortPath, wordDiagnosisNote, wordDifference, wordMistake, wordReproduction } from "../../words/course";
import { Button } from "../fields";

function Matched({ match }: { match: MistakeMatch }) {
  const test = testOfMatch(match);
  const { source, rival } = requested.value;
  const isShown = source === match.example?.source && same(rival.mistakes, match.mistakes);
  return (
    <div class="finding stack">
      <p class="kind">
        {match.question && t.autograder.inQuestion(match.question)}
        {match.mistakes.join(" + ")}
      </p>
      <h2 class="found">{match.mistakes.map(wordMistake).join(t.search.space)}</h2>
      <div class="row wrap">
        <p class="evidence">{wordReproduction(match.reproduction)}</p>
        {test && !isShown && <Button onClick={openTest.with(test)}>{t.autograder.showIt}</Button>}
      </div>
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

export function Findings({ diagnosis }: { diagnosis: Diagnosis }) {
  const { matches, passed, failed, notes, suggestsDebugger } = diagnosis;
  const tally = passed + failed > 0 && t.autograder.yourRun(passed, failed);
  return (
    <>
      {matches.length === 0 && tally && <h2 class="found">{tally}</h2>}
      {matches.map((match) => (
        <Matched key={`${match.question} ${match.mistakes}`} match={match} />
      ))}
      {notes.map((note) => (
        <Noted key={`${note.question} ${note.english}`} note={note} />
      ))}
      {matches.length > 0 && tally && <p class="evidence">{tally}</p>}
      {suggestsDebugger && !embedded && (
        <div class="row">
          <Button primary onClick={turnToCode}>
            {t.code.runMyCode}
          </Button>
        </div>
      )}
    </>
  );
}

export function Differences({ diagnosis: { matches, failures, suggestsDebugger } }: { diagnosis: Diagnosis }) {
  return (
    <details open={matches.length === 0 || suggestsDebugger}>
      <summary>{t.autograder.differences}</summary>
      {failures.map((failure) => (
        <p key={failure.path} class="checks" aria-current={failure === shownFailure.value}>
          <Button onClick={openTest.with(testOfFailure(failure))}>{shortPath(failure.path)}</Button>{" "}
          {wordDifference(failure.difference)}
        </p>
      ))}
    </details>
  );
}
