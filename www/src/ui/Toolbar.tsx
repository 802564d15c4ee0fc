// The line above a screen: its settings as chips. A slide and an embedded view have them as words, and a lesson has its page.

import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { hasHeader, presenting } from "../state/browser/preferences";
import { embedded } from "../state/browser/storage";
import { leaveLesson, lesson } from "../state/scene/lessons";
import { switchLecture } from "../state/search/clicker";
import { t } from "../words";
import { Button } from "./fields";
import { IconButton } from "./icons";
import { LessonBar } from "./lessons/LessonBar";
import { WayOut } from "./WayOut";

interface Props {
  /** The chips. */
  children?: ComponentChildren;
  /** They stand at the far end, before Present. */
  tools?: ComponentChildren;
  /** What the chips say, for where there are none. */
  words?: ComponentChildren;
}

function PresentOrLeave() {
  if (presenting.value)
    return <IconButton icon="close" label={t.frame.stopPresenting} class="plain" onClick={switchLecture} />;
  if (embedded) return <WayOut class="plain open-in-full" />;
  return (
    <button type="button" class="plain wide-only" onClick={switchLecture}>
      {t.frame.present}
    </button>
  );
}

const isInLesson = computed(() => lesson.value !== null);

export function Toolbar({ children, tools, words }: Props) {
  const hasChips = hasHeader.value && !isInLesson.value;
  return (
    <div class={`toolbar current ${hasChips ? "chips" : ""}`}>
      {hasChips ? children : isInLesson.value ? <LessonBar words={words} /> : <p class="setting-words">{words}</p>}
      <div class="row end">
        {!presenting.value && !isInLesson.value && tools}
        {isInLesson.value && hasHeader.value && (
          <Button plain onClick={leaveLesson}>
            {t.lessons.leave}
          </Button>
        )}
        <PresentOrLeave />
      </div>
    </div>
  );
}
