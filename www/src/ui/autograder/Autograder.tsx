// The autograder's log and the course's tests, beside what they reveal.

import { presenting } from "../../state/browser/preferences";
import { wordFailure } from "../../state/core/notice";
import { same } from "../../state/core/same";
import { session } from "../../state/core/session";
import { requested } from "../../state/core/state";
import { isCode } from "../../state/course/code";
import { courseFiles, keepCourse } from "../../state/course/courseFiles";
import { diagnosis, shownFailure, shownGeneratedNodes, showsTest, testChecks } from "../../state/course/diagnosis";
import { isALog, replaceLog, typeLog } from "../../state/course/logs";
import { accepts, drawnScene } from "../../state/search/shown";
import { t } from "../../words";
import { shortPath, wordMistake } from "../../words/course";
import { joined } from "../../words/explain";
import { CourseViews } from "../code/CourseViews";
import { MistakeChoice } from "../compare/MistakeChoice";
import { FilePicker } from "../FilePicker";
import { Button } from "../fields";
import { StepFooter } from "../footer/StepFooter";
import { Menu } from "../Menu";
import { SearchWords } from "../settings/SearchWords";
import { TextBox } from "../TextBox";
import { Toolbar } from "../Toolbar";
import { TreePanel } from "../tree/TreePanel";
import { Checks } from "./Checks";
import { Differences, Findings } from "./Findings";
import { LoggedTree } from "./LoggedTree";

/** A log that is pasted takes the old one's place, wherever the cursor is. */
function onBeforeInput(event: InputEvent): void {
  const text = event.data?.replace(/\r\n?/g, "\n");
  if (!text || !event.cancelable || !(isALog(text) || isCode(text))) return;
  event.preventDefault();
  replaceLog(text);
}

function LogSide() {
  const [{ log }, checks, diagnosed] = [requested.value, testChecks.value.value, diagnosis.value.value];
  return (
    <section class="side log-side stack" aria-label={t.frame.sidePanel}>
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
      {diagnosed && diagnosed.failures.length > 0 && <Differences diagnosis={diagnosed} />}
      {checks && <Checks rows={checks} open={!log.trim()} />}
      {!presenting.value && (log !== "" || courseFiles.value.length > 0) && (
        <div class="row wrap">
          {log && (
            <Button plain onClick={() => replaceLog("")}>
              {t.practice.clear}
            </Button>
          )}
          {courseFiles.value.length > 0 && <FilePicker plain folder label={t.autograder.chooseCourse} />}
          {courseFiles.value.length > 0 && (
            <Button plain onClick={() => keepCourse([])}>
              {t.autograder.forgetCourse}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}

function Report() {
  const [{ rival }, checks, diagnosed] = [requested.value, testChecks.value, diagnosis.value];
  const error = diagnosed.error ?? checks.error;
  const isMatched = diagnosed.value?.matches.some(({ mistakes }) => same(mistakes, rival.mistakes));
  const needsFolder = courseFiles.value.length === 0 && (!showsTest.value || error !== undefined);
  return (
    <section class="verdicts stack current" aria-live="polite">
      {!diagnosed.value && !showsTest.value && (
        <>
          <h2 class="found">{t.autograder.title}</h2>
          <p class="lead">{t.autograder.logIntro}</p>
        </>
      )}
      {error !== undefined && (
        <p role="alert" class="problem">
          {wordFailure(error)()}
        </p>
      )}
      {!isMatched && rival.mistakes.length > 0 && <h2 class="found">{joined(...rival.mistakes.map(wordMistake))}</h2>}
      {diagnosed.value && <Findings diagnosis={diagnosed.value} />}
      {needsFolder && (
        <div class="row wrap">
          <FilePicker primary={!diagnosed.value} folder label={t.autograder.chooseCourse} />
          <p class="aside">{t.autograder.courseHow}</p>
        </div>
      )}
      {(checks.progress !== undefined || diagnosed.progress !== undefined) && <progress aria-label={t.frame.working} />}
    </section>
  );
}

function Trees() {
  const [failure, generatedNodes] = [shownFailure.value, shownGeneratedNodes.value];
  const title = failure ? t.autograder.rightSearchOf(shortPath(failure.path)) : t.autograder.rightSearch;
  return (
    <div class="trees">
      <TreePanel of="main" title={title} />
      {session.value.rival && <TreePanel of="rival" title={drawnScene.value.rival.mistakes.join(" + ")} />}
      {failure && generatedNodes && <LoggedTree key={failure.path} failure={failure} generatedNodes={generatedNodes} />}
    </div>
  );
}

export function Autograder() {
  const hasTrees = showsTest.value;
  const mistakes = requested.value.rival.mistakes.join(" + ");
  return (
    <>
      <Toolbar words={hasTrees && <SearchWords />}>
        <CourseViews />
        {accepts("mistakes") && (
          <Menu name={t.autograder.replayMistake} chip={mistakes || undefined}>
            {() => <MistakeChoice />}
          </Menu>
        )}
      </Toolbar>
      <div class={`workspace debugging at-log ${hasTrees ? "with-trees" : ""}`}>
        <div class="stage">
          <Report />
          {hasTrees && <Trees />}
          {hasTrees && <StepFooter />}
        </div>
        <LogSide />
      </div>
    </>
  );
}
