// A question about a decision: what it asks, the position and the tree, and then the answer.

import { useRef } from "preact/hooks";
import { presenting } from "../../state/browser/preferences";
import { lesson } from "../../state/lesson/current";
import { stopAsking } from "../../state/quiz/asking";
import { askingPage, hidesSearch, isOnTheSpot, posed, quizPicture, quizProblem, stage } from "../../state/quiz/current";
import { isLarge } from "../../state/search/pace";
import { profile } from "../../state/search/shown";
import { t } from "../../words";
import { wordRefusal } from "../../words/problems";
import { wordControl, wordQuestion, wordRule } from "../../words/quiz";
import { Board } from "../board/Board";
import { Button } from "../fields";
import { Clicker } from "../footer/Clicker";
import { useFitting } from "../lessons/fitting";
import { PageProblem } from "../lessons/PageWords";
import { Prose } from "../lessons/Prose";
import { LessonTools, PresentOrLeave } from "../Toolbar";
import { TreePanel } from "../tree/TreePanel";
import { Answer } from "./Answer";
import { Choices } from "./Choices";
import { QuestionTree } from "./QuestionTree";

/** A page's heading is its question, but the line under it still says exactly what is asked. */
function Heading() {
  const [page, now] = [askingPage.value, posed.value];
  const question = now ? wordQuestion(now) : quizProblem.value ? wordControl("cannotAsk") : "";
  const hasHeading = page !== null && page.heading.length > 0;
  const restates = hasHeading && now?.question.code !== "choice" && page.title !== question;
  return (
    <hgroup class="headline grow" aria-live="polite">
      <h2>{hasHeading ? <Prose words={page.heading} /> : question}</h2>
      <p>
        {restates && <span class="asked">{question} </span>}
        {now && wordRule(now)}
      </p>
    </hgroup>
  );
}

function Tools() {
  if (!isOnTheSpot.value) return <LessonTools />;
  return (
    <div class="row end">
      {!presenting.value && (
        <Button plain onClick={stopAsking}>
          {wordControl("stop")}
        </Button>
      )}
      <PresentOrLeave />
    </div>
  );
}

function Words() {
  const [open, page] = [lesson.value, askingPage.value];
  const box = useRef<HTMLDivElement>(null);
  useFitting(box, page);
  return (
    <div class="prose quiz-words" ref={box}>
      {page && <Prose words={page.words} />}
      {open && page && <PageProblem open={open} />}
      {quizProblem.value && (
        <p role="alert" class="problem">
          {wordRefusal(quizProblem.value)}
        </p>
      )}
    </div>
  );
}

function Workspace() {
  const hasBoard = !profile.value.writtenOut;
  const isNarrow = profile.value.kind !== "maze" || !isLarge.value || posed.value?.question.code === "choice";
  const isMovesOnly = hidesSearch.value && !posed.value?.leaves.length && !quizPicture.value?.style.marked;
  const classes = [
    hasBoard ? "beside-board" : "beside-nothing",
    isNarrow && "narrow-side",
    isMovesOnly && "moves-only",
  ];
  return (
    <div class={`workspace ${classes.filter(Boolean).join(" ")}`}>
      {hasBoard && (
        <section class="side stack" aria-label={t.frame.sidePanel}>
          <Board />
        </section>
      )}
      <div class="stage">
        <div class="trees">{hidesSearch.value ? <QuestionTree /> : <TreePanel of="main" />}</div>
      </div>
      <Choices />
    </div>
  );
}

export function Quiz() {
  return (
    <>
      <div class="toolbar current">
        <Heading />
        <Tools />
      </div>
      <Words />
      {posed.value ? <Workspace /> : <div class="workspace" />}
      <footer>
        <Answer />
        {(!lesson.value || lesson.value.isRewritten) && (
          <div class="row controls">
            <Clicker next={t.frame.forward} canGoBack={stage.value !== "hidden"} canGoOn />
          </div>
        )}
      </footer>
    </>
  );
}
