// The student's source, with the line that runs, its variables and what has been printed.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { MazePosition } from "../../engine";
import type { CodeStep } from "../../python/messages";
import { session } from "../../state/core/session";
import { code, codeAsFile } from "../../state/course/code";
import { courseFiles, courseFolder } from "../../state/course/courseFiles";
import { activity, runAutograder, runCode, stopPython } from "../../state/course/debugging";
import { chosenAgent, chosenFinding, litLines } from "../../state/course/findings";
import { mainSearch, rivalStep } from "../../state/search/steps";
import { t } from "../../words";
import { type Line, lineTo } from "../board/diagram";
import { MazeDiagram } from "../board/MazeBoard";
import { download } from "../download";
import { FilePicker } from "../FilePicker";
import { Button } from "../fields";
import { CourseViews } from "./CourseViews";
import { Editor } from "./Editor";
import { askedLine, lineNow } from "./lines";

function Variables({ step }: { step: CodeStep }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do
    <section class="variables" aria-label={t.code.variables} tabIndex={0}>
      <b>{step.function}()</b>
      {step.variables.map(([name, text]) => (
        <span key={name}>
          {name} = <b>{text}</b>
        </span>
      ))}
    </section>
  );
}

function Printed({ text }: { text: string }) {
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [text]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do
    <pre class="printed" role="log" aria-label={t.code.printed} data-empty={t.code.printed} tabIndex={0} ref={box}>
      {text}
    </pre>
  );
}

function Maze({ path }: { path: number[] }) {
  const search = mainSearch.value;
  const position = useMemo(() => search.position([]) as MazePosition, [search]);
  return <MazeDiagram position={position} lines={[lineTo(search, path, "searched") as Line<MazePosition>]} />;
}

/** The way to the course's own autograder, or else to its folder. */
function Course() {
  const question = chosenAgent.value?.question;
  const hasAutograder = courseFiles.value.some(({ path }) => path === `${courseFolder.value}autograder.py`);
  if (!hasAutograder) return <FilePicker folder label={t.code.courseFolder} />;
  return question ? <Button onClick={() => runAutograder(question)}>{t.code.runAutograder(question)}</Button> : null;
}

function downloadCode(): void {
  const { name, bytes } = codeAsFile();
  download(name, bytes);
}

export function CodeSide() {
  const { finding: replayed } = session.value;
  const finding = chosenFinding.value;
  const now = rivalStep.value;
  const steps = replayed?.example.replay.steps ?? [];
  const step = now && steps[now.index];
  const running = lineNow.value(step ? step.line : litLines.value[0]);

  const stepped = useMemo(() => ({ line: running }), [step, finding, litLines.value]);
  const asked = askedLine.value;
  const sought = useMemo(() => ({ line: lineNow.value(asked?.line) }), [asked]);
  useLayoutEffect(() => {
    askedLine.value = null;
  }, [stepped]);

  const printedBy = (last: number) => steps.map(({ printed }, index) => (index <= last ? printed : "")).join("");
  return (
    <section class="side source-side stack" aria-label={t.frame.sidePanel}>
      <div class="row">
        <CourseViews />
        <span class="grow" />
        <Course />
        {code.value !== "" && <Button onClick={downloadCode}>{t.code.downloadCode}</Button>}
        {code.value !== "" && (
          <Button primary={!activity.value} onClick={activity.value ? stopPython : runCode}>
            {activity.value ? t.frame.cancel : t.code.run}
          </Button>
        )}
      </div>
      {now && replayed?.example.place.code === "maze" && <Maze path={now.stack.at(-1)?.path ?? []} />}
      <Editor
        lit={litLines.value.flatMap((line) => lineNow.value(line) ?? [])}
        running={running}
        sought={asked ? sought : stepped}
      />
      {step && <Variables step={step} />}
      {now && steps.some(({ printed }) => printed !== "") && <Printed text={printedBy(now.index)} />}
    </section>
  );
}
