import { useLayoutEffect, useMemo } from "preact/hooks";
import type { CourseFile } from "../../engine";
import { diagnosed } from "../../state/course";
import { courseFiles, keepCourse } from "../../state/courseFiles";
import { isCode, openCode, turnToCode } from "../../state/debugging";
import { isALog, replaceLog, typeLog } from "../../state/logs";
import { attempt } from "../../state/notice";
import { accepts, requested } from "../../state/session";
import { embedded } from "../../state/storage";
import { t } from "../../words";
import { wordMistake } from "../../words/course";
import { CourseViews } from "../code/CourseViews";
import { FilePicker } from "../FilePicker";
import { Button } from "../fields";
import { useTask } from "../hooks";
import { MistakeChoice } from "../MistakeChoice";
import { TextBox } from "../TextBox";
import { Checks } from "./Checks";
import { Findings } from "./Findings";

const TYPING_PAUSE = 200;

/** A log that is pasted takes the old one's place, wherever the cursor is. Code goes to its own editor. */
function takePasted(text: string): void {
  if (isCode(text)) attempt(() => openCode(text));
  else replaceLog(text);
}

function onBeforeInput(event: InputEvent): void {
  const text = event.data?.replace(/\r\n?/g, "\n");
  if (!text || !event.cancelable || !(isALog(text) || isCode(text))) return;
  event.preventDefault();
  takePasted(text);
}

export function Autograder() {
  const [{ log, rival }, files] = [requested.value, courseFiles.value];
  const checks = useTask(
    "checkTests",
    useMemo((): [CourseFile[]] | null => (files.length > 0 ? [files] : null), [files]),
  );
  const diagnosis = useTask(
    "diagnoseLog",
    useMemo((): [string, CourseFile[]] | null => (log.trim() ? [log, files] : null), [log, files]),
    TYPING_PAUSE,
  );
  useLayoutEffect(() => {
    if (diagnosis.value) diagnosed.value = { log, files, diagnosis: diagnosis.value };
  }, [diagnosis.value]);
  const waiting =
    (log.trim() && !diagnosis.value && !diagnosis.failure) || (files.length > 0 && !checks.value && !checks.failure);
  const failure = diagnosis.failure ?? checks.failure;
  return (
    <>
      <CourseViews />
      <TextBox
        class="log"
        aria-label={t.log}
        placeholder={t.log}
        wrap="off"
        value={log}
        onBeforeInput={onBeforeInput}
        onText={typeLog}
        onPasted={takePasted}
      />
      {log && (
        <div class="row">
          <Button onClick={() => replaceLog("")}>{t.clear}</Button>
        </div>
      )}
      {failure && (
        <p role="alert" class="problem">
          {failure()}
        </p>
      )}
      {diagnosis.value && (
        <Findings
          diagnosis={diagnosis.value}
          offer={
            !embedded && (
              <Button primary onClick={turnToCode}>
                {t.runMyCode}
              </Button>
            )
          }
        />
      )}
      <FilePicker folder label={t.chooseCourse} />
      {files.length === 0 && <p class="aside">{t.courseHow}</p>}
      {waiting && <progress aria-label={t.working} />}
      {accepts("mistakes") && <MistakeChoice />}
      {!diagnosis.value?.matches.some(({ mistakes }) => String(mistakes) === String(rival.mistakes)) &&
        rival.mistakes.map((mistake) => <p key={mistake}>{wordMistake(mistake)}</p>)}
      {checks.value && <Checks rows={checks.value} open={!log.trim()} />}
      {files.length > 0 && <Button onClick={() => keepCourse([])}>{t.forgetCourse}</Button>}
    </>
  );
}
