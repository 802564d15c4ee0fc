import type { Fault } from "../../engine";
import { hasHeader } from "../../state/browser/preferences";
import { session } from "../../state/core/session";
import { questionStyle } from "../../state/practice/questions";
import { askForFeedback, changeSheet, graded, leaveSheet, practice, setPractice } from "../../state/practice/sheet";
import { sceneWith } from "../../state/scene/sceneText";
import { explainStep, nameOfMove } from "../../state/search/searches";
import { prunes } from "../../state/search/shown";
import { mainSearch } from "../../state/search/steps";
import { t } from "../../words";
import { wordMistake } from "../../words/course";
import { joined } from "../../words/explain";
import { wordRefusal } from "../../words/problems";
import { Button, Check, Select } from "../fields";
import { UndoButtons } from "../UndoButtons";

export function Solve() {
  const { sheet, windows } = practice.value;
  if (graded.value[1] || questionStyle.value) return null;
  const moves = mainSearch.value.children([]).map(({ path }): [string, string] => [String(path[0]), nameOfMove(path)]);
  return (
    <>
      <Select
        label={t.practice.chosenMove}
        value={String(sheet.choice ?? "")}
        choices={[["", "—"], ...moves]}
        action={changeSheet}
        onChange={(index) => changeSheet({ choice: index ? Number(index) : null })}
      />
      {prunes.value && (
        <Check
          label={t.practice.needWindows}
          value={windows}
          onChange={(windows) => setPractice({ windows, checked: false })}
        />
      )}
    </>
  );
}

function hint(fault: Fault, hints: number): string {
  const reason = hints > 1 && explainStep("main", fault.step);
  const answer = joined(
    t.practice.answers[fault.part](fault.expected),
    fault.ties.length > 0 && t.practice.alsoRight(fault.ties),
  );
  return joined(t.practice.lookAt(t.practice.aspects[fault.part]), reason, hints > 2 && answer);
}

function feedback(): string {
  const [[grade, refusal], { checked, hints }] = [graded.value, practice.value];
  if (!grade) return joined(`${wordRefusal(refusal)}${t.search.fullStop}`, t.practice.trySmaller);
  const [first] = grade.faults;
  if (!checked && hints === 0)
    return session.value.source.hasSeveralPlayers ? t.exams.solveHowPlayers : t.practice.solveHow;
  if (!first) return t.practice.allRight;
  if (hints > 0) return hint(first, hints);
  const named = grade.mistakes.map((mistake) => `${t.practice.looksLike} ${mistake}. ${wordMistake(mistake)}`);
  return joined(
    t.practice.firstFault(t.practice.aspects[first.part], first.blank, grade.faults.length),
    ...named.slice(0, 1),
  );
}

export function SolveFooter() {
  const [[grade], { checked, hints }] = [graded.value, practice.value];
  const first = grade?.faults[0];
  return (
    <footer>
      <div role="status" class="sentence">
        <p>{feedback()}</p>
      </div>
      {grade && (
        <div class="row wrap">
          <Button primary onClick={askForFeedback.with({ checked: true, hints: 0 })}>
            {t.practice.check}
          </Button>
          <Button onClick={askForFeedback.with({ hints: hints + 1 })}>{t.practice.hint}</Button>
          <Button onClick={changeSheet.with(sceneWith({}).practice.sheet)}>{t.practice.clear}</Button>
          {first && (checked || hints > 0) && (
            <Button onClick={leaveSheet.with({ step: first.step, selected: null })}>{t.practice.showStep}</Button>
          )}
          {!hasHeader.value && <UndoButtons />}
        </div>
      )}
    </footer>
  );
}
