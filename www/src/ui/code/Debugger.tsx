// The student's Python, beside the smallest tree on which it goes wrong.

import { computed } from "@preact/signals";
import { useRef } from "preact/hooks";
import { embedded } from "../../state/browser/storage";
import { showTable } from "../../state/classroom/views";
import { report } from "../../state/core/notice";
import { session } from "../../state/core/session";
import { submission } from "../../state/core/state";
import { code, codeAsFile } from "../../state/course/code";
import { activity, isEditedSinceRun, runAutograder, runCode, stopPython } from "../../state/course/debugging";
import { lastRun } from "../../state/course/findings";
import { gradedQuestions } from "../../state/course/questions";
import { boardFunctions } from "../../state/course/ticTacToe";
import { failureInGame } from "../../state/student/trouble";
import { t } from "../../words";
import { download } from "../download";
import { FileInput } from "../FilePicker";
import { Button } from "../fields";
import { StepFooter } from "../footer/StepFooter";
import { Menu, MenuItem } from "../Menu";
import { Toolbar } from "../Toolbar";
import { TreePanel } from "../tree/TreePanel";
import { AgentClasses } from "./AgentClasses";
import { CodeSide } from "./CodeSide";
import { CourseViews } from "./CourseViews";
import { GradersOutput } from "./GradersOutput";
import { TicTacToeCode } from "./TicTacToeCode";
import { Verdicts } from "./Verdicts";

function downloadCode(): void {
  codeAsFile().then(({ name, bytes }) => download(name, bytes), report);
}

/** It is the next thing to do until the code in the editor has been run. */
function Run() {
  if (activity.value) return <Button onClick={stopPython}>{t.frame.cancel}</Button>;
  return (
    <Button primary={!lastRun.value || isEditedSinceRun.value} onClick={runCode}>
      {t.code.run}
    </Button>
  );
}

function FileMenu() {
  const [file, folder] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const items = () => (
    <>
      <MenuItem onClick={() => file.current?.click()}>{t.code.openCode}</MenuItem>
      <MenuItem onClick={() => folder.current?.click()}>{t.autograder.chooseCourse}</MenuItem>
      {!embedded && <MenuItem onClick={showTable}>{t.classroom.markAClass}</MenuItem>}
      {code.value !== "" && <MenuItem onClick={downloadCode}>{t.code.downloadCode}</MenuItem>}
    </>
  );
  return (
    <>
      <Menu name={t.code.files}>{items}</Menu>
      <FileInput input={file} />
      <FileInput input={folder} folder />
    </>
  );
}

function AutogradeMenu() {
  const questions = gradedQuestions.value;
  const items = () =>
    [...(questions.length > 1 ? [""] : []), ...questions].map((question) => (
      <MenuItem key={question} onClick={() => runAutograder(question)}>
        {question || t.code.allQuestions}
      </MenuItem>
    ));
  return questions.length > 0 && code.value !== "" ? <Menu name={t.code.autograde}>{items}</Menu> : null;
}

function Tools() {
  return (
    <>
      <FileMenu />
      <AutogradeMenu />
      {code.value !== "" && !submission.value && <Run />}
    </>
  );
}

const failedLines = computed(() => {
  const line = failureInGame.value?.failure.line;
  return line ? [line] : undefined;
});

export function Debugger() {
  if (boardFunctions.value) return <TicTacToeCode tools={<Tools />} run={<Run />} />;
  const { finding } = session.value;
  const needsRun = code.value !== "" && !submission.value && (!lastRun.value || isEditedSinceRun.value);
  return (
    <>
      <Toolbar
        tools={<Tools />}
        words={
          <>
            <AgentClasses />
            {needsRun && <Run />}
          </>
        }
      >
        <CourseViews />
        <AgentClasses />
      </Toolbar>
      <div class={`workspace debugging ${finding ? "with-trees" : ""}`}>
        <div class="stage">
          <Verdicts />
          {finding && (
            <div class="trees">
              <TreePanel of="main" title={t.autograder.rightSearch} />
              {session.value.rival && (
                <TreePanel of="rival" title={submission.value ? t.classroom.theirSearch : t.code.yourSearch} />
              )}
            </div>
          )}
          {finding && <StepFooter />}
        </div>
        <CodeSide lit={failedLines.value} />
      </div>
      <GradersOutput />
    </>
  );
}
