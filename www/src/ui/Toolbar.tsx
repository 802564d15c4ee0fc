// The line above a screen: its settings as chips. A slide and an embedded view have them as words, and a lesson has its page.

import type { ComponentChildren } from "preact";
import { hasHeader, presenting } from "../state/browser/preferences";
import { embedded } from "../state/browser/storage";
import { requestedMode } from "../state/core/state";
import { isHomework } from "../state/homework/current";
import { isInLesson } from "../state/lesson/current";
import { hasLeftLesson, leaveLesson, returnToLesson } from "../state/lesson/leaving";
import { switchLecture } from "../state/search/clicker";
import { t } from "../words";
import { Button } from "./fields";
import { Points } from "./homework/answerParts";
import { IconButton } from "./icons";
import { LessonMenu } from "./lessons/LessonMenu";
import { PageWords } from "./lessons/PageWords";
import { WayOut } from "./WayOut";

interface Props {
  /** The chips. */
  children?: ComponentChildren;
  /** They stand at the far end, before Present. */
  tools?: ComponentChildren;
  /** What the chips say, for where there are none. */
  words?: ComponentChildren;
}

export function PresentOrLeave() {
  if (presenting.value)
    return <IconButton icon="close" label={t.frame.stopPresenting} class="plain" onClick={switchLecture} />;
  if (embedded) return <WayOut class="plain open-in-full" />;
  return (
    <button type="button" class="plain wide-only" onClick={switchLecture}>
      {t.frame.present}
    </button>
  );
}

export function LessonTools() {
  if (isHomework.value) return <Points />;
  const hasExample = requestedMode.value !== "lessons";
  return (
    <div class="row end">
      {hasHeader.value && hasExample && (
        <button type="button" class="plain wide-only" onClick={() => leaveLesson()}>
          {t.lessons.leave}
        </button>
      )}
      {hasHeader.value && <LessonMenu />}
      <PresentOrLeave />
    </div>
  );
}

export function Toolbar({ children, tools, words }: Props) {
  if (isInLesson.value)
    return (
      <div class="toolbar current">
        <PageWords settings={words} />
        <LessonTools />
      </div>
    );
  return (
    <div class={`toolbar current ${hasHeader.value ? "chips" : ""}`}>
      {hasHeader.value ? children : <p class="setting-words">{words}</p>}
      <div class="row end">
        {hasLeftLesson.value && !presenting.value && (
          <Button plain onClick={returnToLesson}>
            {t.lessons.restorePage}
          </Button>
        )}
        {!presenting.value && tools}
        <PresentOrLeave />
      </div>
    </div>
  );
}
