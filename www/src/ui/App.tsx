import { computed } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Mode } from "../engine";
import { hasHeader } from "../state/browser/preferences";
import { showsClass, showsStudent } from "../state/classroom/views";
import { isPending } from "../state/core/dispatch";
import { session } from "../state/core/session";
import { requestedMode, requestedSource } from "../state/core/state";
import { isHomework } from "../state/homework/current";
import { homeworkScreen } from "../state/homework/doing";
import { isEditing } from "../state/lesson/editing";
import { playing } from "../state/play/autoplay";
import { printout } from "../state/print/printout";
import { showsQuiz } from "../state/quiz/current";
import { LessonEditor } from "./authoring/LessonEditor";
import { ClassLine } from "./classroom/ClassLine";
import { Classroom } from "./classroom/Classroom";
import { MyCode } from "./code/MyCode";
import { Compare } from "./compare/Compare";
import { Dialogs } from "./Dialogs";
import { Explore } from "./explore/Explore";
import { Header } from "./Header";
import { Home } from "./Home";
import { HandIn } from "./homework/HandIn";
import { HomeworkHeader } from "./homework/HomeworkHeader";
import { HomeworkSheet } from "./homework/HomeworkSheet";
import { IdForm } from "./homework/IdForm";
import { LessonFooter } from "./lessons/LessonFooter";
import { Lessons } from "./lessons/Lessons";
import { Messages } from "./Messages";
import { Play } from "./play/Play";
import { Practice } from "./practice/Practice";
import { PrintView } from "./print/PrintView";
import { Quiz } from "./quiz/Quiz";
import { WorkLines } from "./work/WorkLines";

const SCREENS: Record<Mode, ComponentType> = {
  home: Home,
  lessons: Lessons,
  play: Play,
  explore: Explore,
  compare: Compare,
  practice: Practice,
  autograder: MyCode,
};

const HOMEWORK_SCREENS = { id: IdForm, sheet: HomeworkSheet, handIn: HandIn };

/** A long text has no quick search to stand in for its own, so the last game is still there. */
const showsOtherGame = computed(
  () => session.value.info.kind !== "tree" && session.value.scene.source !== requestedSource.value,
);

export function App() {
  if (printout.value) return <PrintView of={printout.value} />;
  const mode = requestedMode.value;
  const own = homeworkScreen.value;
  const Screen = own ? HOMEWORK_SCREENS[own] : showsClass.value ? Classroom : showsQuiz.value ? Quiz : SCREENS[mode];
  const name = own === "id" || own === "handIn" ? "homework" : showsQuiz.value ? "quiz" : mode;
  return (
    <>
      {isHomework.value ? <HomeworkHeader /> : hasHeader.value && !showsStudent.value && <Header />}
      <WorkLines />
      {hasHeader.value && !isHomework.value && <ClassLine />}
      {isEditing.value && <LessonEditor />}
      <main
        class={`${showsClass.value ? "classroom" : name} ${playing.value ? "playing" : ""}`}
        aria-busy={isPending.value}
        data-shows-other-game={showsOtherGame.value}
      >
        <Screen />
        {own !== "id" && <LessonFooter />}
        <Messages />
      </main>
      <Dialogs />
    </>
  );
}
