// What every question of homework has in place of Check and its verdict.

import { answerNone } from "../../state/homework/answering";
import { homeworkQuestion } from "../../state/homework/current";
import { t } from "../../words";

export function Instruction({ children }: { children: string }) {
  const completion = homeworkQuestion.value?.completion;
  return (
    <>
      {completion?.code === "unreadable" && (
        <strong class="problem">{t.homework.unreadable(completion.text) + t.search.space}</strong>
      )}
      {children}
    </>
  );
}

export function NoneButton({ children }: { children: string }) {
  return (
    <div class="picks">
      <button type="button" aria-pressed={homeworkQuestion.value?.attempt.checked} onClick={() => answerNone()}>
        {children}
      </button>
    </div>
  );
}

export function Points() {
  const page = homeworkQuestion.value?.page;
  return page ? <p class="end points">{t.homework.points(page.points)}</p> : null;
}
