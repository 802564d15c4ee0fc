// “For which x is this pruned?”, and “which leaves can be pruned?”

import { judgement, misjudged, type RangeQuestion, rangeFor, writeRange } from "../../state/practice/questions";
import { changeSheet, leaveSheet, practice, setPractice } from "../../state/practice/sheet";
import { wordOtherValues } from "../../state/search/unknowns";
import { t } from "../../words";
import { joined } from "../../words/explain";
import { Button, TextField } from "../fields";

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
  return joined(checked ? t.exams.notARange : t.exams.askRange(asks, unknown), t.exams.rangeForms(unknown));
}

export function SolveRangeFooter(posed: RangeQuestion) {
  const { unknown, question } = posed;
  const [judged, { checked, hints }] = [judgement.value, practice.value];
  return (
    <footer>
      <div role="status" class="sentence">
        <p>{feedback(posed)}</p>
      </div>
      <fieldset
        class="guess row wrap"
        aria-label={t.practice.tasks.solve}
        onKeyDown={({ key, isComposing, target }) =>
          key === "Enter" && !isComposing && target instanceof HTMLInputElement && check()
        }
      >
        <TextField
          live
          class="inline range-answer"
          label={t.exams.yourRange[question.asks]}
          value={rangeFor(posed)}
          action={changeSheet}
          onChange={(range) => writeRange(posed, range)}
        />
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
    </footer>
  );
}

export function SolvePrunableFooter() {
  const { checked } = practice.value;
  const leaf = checked ? misjudged.value : undefined;
  const verdict = leaf
    ? joined(t.practice.wrong, t.exams.misjudged(leaf.name, leaf.witness !== null))
    : t.practice.allRight;
  return (
    <footer>
      <div role="status" class="sentence">
        <p>{checked ? verdict : t.exams.askPrunable}</p>
      </div>
      <div class="row wrap">
        <Button primary onClick={check}>
          {t.practice.check}
        </Button>
        {leaf?.witness && <Button onClick={showSearch(leaf.witness ?? {}, leaf.path)}>{t.exams.showValues}</Button>}
      </div>
    </footer>
  );
}
