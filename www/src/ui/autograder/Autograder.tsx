import { embedded } from "../../state/browser/storage";
import { wordFailure } from "../../state/core/notice";
import { requested } from "../../state/core/state";
import { isCode } from "../../state/course/code";
import { courseFiles, keepCourse } from "../../state/course/courseFiles";
import { turnToCode } from "../../state/course/debugging";
import { diagnosis, testChecks } from "../../state/course/diagnosis";
import { isALog, replaceLog, typeLog } from "../../state/course/logs";
import { accepts } from "../../state/search/shown";
import { t } from "../../words";
import { wordMistake } from "../../words/course";
import { CourseViews } from "../code/CourseViews";
import { MistakeChoice } from "../compare/MistakeChoice";
import { FilePicker } from "../FilePicker";
import { Button } from "../fields";
import { TextBox } from "../TextBox";
import { Checks } from "./Checks";
import { Findings } from "./Findings";

/** A log that is pasted takes the old one's place, wherever the cursor is. */
function onBeforeInput(event: InputEvent): void {
  const text = event.data?.replace(/\r\n?/g, "\n");
  if (!text || !event.cancelable || !(isALog(text) || isCode(text))) return;
  event.preventDefault();
  replaceLog(text);
}

export function Autograder() {
  const [{ log, rival }, files] = [requested.value, courseFiles.value];
  const [checks, diagnosed] = [testChecks.value, diagnosis.value];
  const waiting = checks.progress !== undefined || diagnosed.progress !== undefined;
  const error = diagnosed.error ?? checks.error;
  return (
    <>
      <CourseViews />
      <TextBox
        class="log"
        aria-label={t.autograder.log}
        placeholder={t.autograder.log}
        wrap="off"
        value={log}
        onBeforeInput={onBeforeInput}
        onText={typeLog}
        onPasted={(pasted) => replaceLog(pasted)}
      />
      {log && (
        <div class="row">
          <Button onClick={() => replaceLog("")}>{t.practice.clear}</Button>
        </div>
      )}
      {error !== undefined && (
        <p role="alert" class="problem">
          {wordFailure(error)()}
        </p>
      )}
      {diagnosed.value && (
        <Findings
          diagnosis={diagnosed.value}
          offer={
            !embedded && (
              <Button primary onClick={turnToCode}>
                {t.code.runMyCode}
              </Button>
            )
          }
        />
      )}
      <FilePicker folder label={t.autograder.chooseCourse} />
      {files.length === 0 && <p class="aside">{t.autograder.courseHow}</p>}
      {waiting && <progress aria-label={t.frame.working} />}
      {accepts("mistakes") && <MistakeChoice />}
      {!diagnosed.value?.matches.some(({ mistakes }) => String(mistakes) === String(rival.mistakes)) &&
        rival.mistakes.map((mistake) => <p key={mistake}>{wordMistake(mistake)}</p>)}
      {checks.value && <Checks rows={checks.value} open={!log.trim()} />}
      {files.length > 0 && <Button onClick={() => keepCourse([])}>{t.autograder.forgetCourse}</Button>}
    </>
  );
}
