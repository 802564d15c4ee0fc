// “For which x is this pruned?”, and “which leaves can be pruned?”

import { judgement, misjudged, type RangeQuestion, rangeFor, writeRange } from "../../state/practice/questions";
import { changeSheet, leaveSheet, practice, setPractice } from "../../state/practice/sheet";
import { wordOtherValues } from "../../state/search/unknowns";
import { t } from "../../words";
import { joined } from "../../words/explain";
import { Button, TextField } from "../fields";
import { Question } from "./Question";

const check = () => setPractice({ checked: true, hints: 0 });

const showSearch = (values: Record<string, string>, selected: number[]) =>
  leaveSheet.with({ step: null, selected }, values);

function feedback({ unknown, question: { asks }, answer }: RangeQuestion): string {
  const [judged, { checked, hints }] = [judgement.value, practice.value];
  if (hints > 1) return t.exams.happensWhen(asks, answer, unknown, wordOtherValues(unknown));
  if (hints > 0) return t.exams.rangeHint(asks, unknown);
  if (checked && judged?.code === "right") return t.practice.right;
  if (checked && judged?.code === "wrongAt")
    return joined(t.practice.wrong, t.exams.wrongAt(asks, unknown, judged.value, judged.happens));
  return joined(
    checked && t.exams.notARange,
    asks === "chosen" && t.practice.firstOfEquals,
    t.exams.rangeForms(unknown),
  );
}

export function RangeField(posed: RangeQuestion) {
  return (
    <TextField
      live
      class="inline range-answer"
      label={t.exams.yourRange[posed.question.asks]}
      value={rangeFor(posed)}
      action={changeSheet}
      onChange={(range) => writeRange(posed, range)}
    />
  );
}

export function SolveRange(posed: RangeQuestion) {
  const { unknown, question } = posed;
  const [judged, { checked, hints }] = [judgement.value, practice.value];
  return (
    <Question asks={t.practice.askRange(question.asks, unknown)} says={feedback(posed)}>
      <fieldset
        class="guess row wrap answer-controls"
        aria-label={t.practice.tasks.solve}
        onKeyDown={({ key, isComposing, target }) =>
          key === "Enter" && !isComposing && target instanceof HTMLInputElement && check()
        }
      >
        <RangeField {...posed} />
        <Button primary onClick={check}>
          {t.practice.check}
        </Button>
        <Button onClick={() => setPractice({ hints: hints + 1 })}>
          {hints === 0 ? t.practice.hint : t.exams.showAnswer}
        </Button>
        {checked && judged?.code === "wrongAt" && (
          <Button onClick={showSearch({ [unknown]: judged.value }, question.path)}>
            {t.exams.showSearchAt(unknown, judged.value)}
          </Button>
        )}
      </fieldset>
    </Question>
  );
}

export function SolvePrunable() {
  const { checked } = practice.value;
  const leaf = checked ? misjudged.value : undefined;
  const verdict = leaf
    ? joined(t.practice.wrong, t.exams.misjudged(leaf.name, leaf.witness !== null))
    : t.practice.allRight;
  return (
    <Question asks={t.practice.askPrunable} says={checked ? verdict : t.practice.prunableHow}>
      <div class="row wrap answer-controls">
        <Button primary onClick={check}>
          {t.practice.check}
        </Button>
        {leaf?.witness && <Button onClick={showSearch(leaf.witness ?? {}, leaf.path)}>{t.exams.showValues}</Button>}
      </div>
    </Question>
  );
}
