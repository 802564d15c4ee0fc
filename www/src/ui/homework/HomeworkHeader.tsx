// In place of the tabs: the homework's questions, whose it is, and the way out.

import { useLayoutEffect, useRef } from "preact/hooks";
import { switchLanguage } from "../../state/browser/preferences";
import { embedded } from "../../state/browser/storage";
import { handInPage, homework, homeworkQuestions, student } from "../../state/homework/current";
import { goToHomeworkPage, homeworkScreen, isChangingId, leaveHomework } from "../../state/homework/doing";
import { lessonOrNull } from "../../state/lesson/lessons";
import { t } from "../../words";
import { Button } from "../fields";
import { WayOut } from "../WayOut";

function Questions() {
  const [list, page] = [useRef<HTMLDivElement>(null), homework.value?.page];
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (current) list.current?.scrollTo({ left: current.offsetLeft - list.current.clientWidth / 2 });
  }, [page]);
  const leadingTo = (index: number) => ({
    "aria-current": index === page ? ("page" as const) : undefined,
    onClick: goToHomeworkPage.with(index),
  });
  return (
    <nav aria-label={t.homework.questions}>
      <div class="numbers" ref={list}>
        {homeworkQuestions.value.map(({ index, completion: { code } }, place) => {
          const label = `${t.homework.question(place + 1)}: ${t.homework.completions[code]}`;
          return (
            <button
              key={index}
              type="button"
              class={`number ${code}`}
              title={label}
              aria-label={label}
              {...leadingTo(index)}
            >
              {place + 1}
            </button>
          );
        })}
      </div>
      <button type="button" class="plain" {...leadingTo(handInPage.value)}>
        {t.homework.handIn}
      </button>
    </nav>
  );
}

function changeId(): void {
  isChangingId.value = true;
}

export function HomeworkHeader() {
  const hasBegun = homeworkScreen.value !== "id";
  return (
    <header class="of-homework">
      <h1>{hasBegun && homework.value ? lessonOrNull(homework.value)?.title : "prunelab"}</h1>
      {hasBegun && <Questions />}
      <div class="row">
        {hasBegun && (
          <button type="button" class="plain student" title={t.homework.changeId} onClick={changeId}>
            {t.homework.idIs(student.value)}
          </button>
        )}
        <Button plain onClick={switchLanguage}>
          {t.frame.otherLanguage}
        </Button>
        {embedded ? (
          // A link carries no answers, so it is offered before there are any.
          !student.value && <WayOut class="plain open-in-full" />
        ) : (
          <Button plain onClick={leaveHomework}>
            {t.homework.leave}
          </Button>
        )}
      </div>
    </header>
  );
}
