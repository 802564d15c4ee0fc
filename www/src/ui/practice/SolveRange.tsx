// “For which x is this leaf pruned?”
import { whenPruned } from "../../engine";
import { changeSheet, leaveSheetFor, practice, practise } from "../../state/sheet";
import { typingIn } from "../../state/undo";
import { holding, judgement, othersHeld } from "../../state/unknowns";
import { world } from "../../state/world";
import { t } from "../../words";
import { joined } from "../../words/explain";
import { Button, TextField } from "../fields";

interface Question {
  unknown: string;
  leaf: number[];
}

function feedback({ unknown, leaf }: Question): string {
  const [judged, { checked, hints }] = [judgement.value, practice.value];
  if (hints > 1) return t.prunedWhen(whenPruned(world.value.game, unknown, leaf), unknown, othersHeld(unknown));
  if (hints > 0) return t.rangeHint(unknown);
  if (checked && judged?.code === "right") return t.right;
  if (checked && judged?.code === "wrongAt") return joined(t.wrong, t.wrongAt(unknown, judged.value, judged.pruned));
  return joined(checked ? t.notARange : t.askRange(unknown), t.rangeForms(unknown));
}

export function SolveRangeFooter(question: Question) {
  const { unknown, leaf } = question;
  const [judged, { sheet, checked, hints }] = [judgement.value, practice.value];
  const check = () => practise({ checked: true, hints: 0 });
  const showSearch = (value: string) => {
    const search = holding({ [unknown]: value }, leaf);
    leaveSheetFor({ ...search, view: { ...search.view, step: null } });
  };
  return (
    <footer>
      <div role="status" class="sentence">
        <p>{feedback(question)}</p>
      </div>
      <fieldset
        class="guess row wrap"
        aria-label={t.tasks.solve}
        onKeyDown={({ key, isComposing, target }) =>
          key === "Enter" && !isComposing && target instanceof HTMLInputElement && check()
        }
      >
        <TextField
          live
          class="inline range-answer"
          label={t.yourRange}
          value={sheet.range}
          onChange={(range) => changeSheet({ range }, typingIn("range"))}
        />
        <Button primary onClick={check}>
          {t.check}
        </Button>
        <Button onClick={() => practise({ hints: hints + 1 })}>{hints === 0 ? t.hint : t.showAnswer}</Button>
        {checked && judged?.code === "wrongAt" && (
          <Button onClick={() => showSearch(judged.value)}>{t.showSearchAt(unknown, judged.value)}</Button>
        )}
      </fieldset>
    </footer>
  );
}
