// What the class's screen is waiting for, or that it was stopped before the end.

import { classroom } from "../../state/classroom/current";
import { grading, marking, writingSheets } from "../../state/classroom/homework";
import { opening } from "../../state/classroom/opening";
import { judgeRest, judging, waiting } from "../../state/classroom/python";
import { wordFailure } from "../../state/core/notice";
import { t } from "../../words";
import { Button } from "../fields";

function Working({ words, done, of, onCancel }: { words: string; done?: number; of?: number; onCancel: () => void }) {
  return (
    <div class="class-progress row">
      <p class="figures">{words}</p>
      <progress key={Boolean(done)} aria-label={t.frame.working} {...(done && { value: done, max: of })} />
      <Button onClick={onCancel}>{t.frame.cancel}</Button>
    </div>
  );
}

function Stopped({ words, onContinue }: { words: string; onContinue: () => void }) {
  return (
    <div role="status" class="class-progress stopped row">
      <p class="grow">{words}</p>
      <Button onClick={onContinue}>{t.classroom.goOn}</Button>
    </div>
  );
}

export function Progress() {
  const open = classroom.value;
  if (opening.progress.value !== null) return <Working words={t.frame.reading} onCancel={opening.cancel} />;
  if (open?.kind === "python") {
    const [of, done] = [open.results.length, open.results.length - waiting.value.length];
    if (judging.progress.value !== null)
      return <Working words={t.classroom.judged(done, of)} done={done} of={of} onCancel={judging.cancel} />;
    return done < of ? <Stopped words={t.classroom.stopped(done, of)} onContinue={judgeRest} /> : null;
  }
  if (!open) return null;
  const { progress, isCancelled, error } = grading.value;
  const [of, written] = [open.handIns.length, writingSheets.progress.value];
  const markAgain = () => {
    classroom.value = { ...open };
  };
  if (progress !== undefined)
    return <Working words={t.classroom.marking(of)} done={progress} of={of} onCancel={marking.cancel} />;
  if (isCancelled || error)
    return <Stopped words={error ? wordFailure(error)() : t.classroom.notMarked} onContinue={markAgain} />;
  if (written === null) return null;
  return <Working words={t.classroom.writingSheets} done={written} of={of} onCancel={writingSheets.cancel} />;
}
