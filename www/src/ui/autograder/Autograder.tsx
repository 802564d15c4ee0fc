import { useMemo } from "preact/hooks";
import type { Checked, CourseFile } from "../../engine";
import { openTest } from "../../state/course";
import { courseFiles, keepCourse } from "../../state/opening";
import { change } from "../../state/screen";
import { typed } from "../../state/typing";
import { accepts, wanted } from "../../state/world";
import { t } from "../../words";
import { shortPath, wordDetail, wordMistake } from "../../words/course";
import { FilePicker } from "../FilePicker";
import { Button } from "../fields";
import { useTask } from "../hooks";
import { MistakeChoice } from "../MistakeChoice";
import { Findings } from "./Findings";

const TYPING_PAUSE = 200;

function Checks({ rows, open }: { rows: Checked[]; open: boolean }) {
  const total = (verdict: Checked["verdict"]) => rows.filter((row) => row.verdict === verdict).length;
  return (
    <details open={open}>
      <summary>{t.ourRun + t.totals(total("passed"), total("failed"), total("skipped"))}</summary>
      <table class="checks">
        <tbody>
          {rows.map(({ path, verdict, detail, showing }) => (
            <tr key={path}>
              <td class={verdict}>{t.verdicts[verdict]}</td>
              <td>
                {showing ? <Button onClick={() => openTest(showing)}>{shortPath(path)}</Button> : shortPath(path)}
                {detail && <p class="aside">{wordDetail(detail)}</p>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

export function Autograder() {
  const [{ log, rival }, files] = [wanted.value, courseFiles.value];
  const checks = useTask(
    "checkTests",
    useMemo((): [CourseFile[]] | null => (files.length > 0 ? [files] : null), [files]),
  );
  const diagnosis = useTask(
    "diagnoseLog",
    useMemo((): [string, CourseFile[]] | null => (log.trim() ? [log, files] : null), [log, files]),
    TYPING_PAUSE,
  );
  const waiting =
    (log.trim() && !diagnosis.value && !diagnosis.failure) || (files.length > 0 && !checks.value && !checks.failure);
  const failure = diagnosis.failure ?? checks.failure;
  return (
    <>
      <textarea
        class="log"
        aria-label={t.log}
        placeholder={t.log}
        spellcheck={false}
        wrap="off"
        value={log}
        onInput={({ currentTarget: { value } }) => change({ ...wanted.value, log: value }, typed("log", value))}
      />
      {failure && (
        <p role="alert" class="problem">
          {failure()}
        </p>
      )}
      {diagnosis.value && <Findings diagnosis={diagnosis.value} />}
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
