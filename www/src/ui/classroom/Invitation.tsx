// What the class's screen asks for: its files, the lesson that they answer, or what more files are for.

import { openClassFiles, openLessonOfClass, picked } from "../../state/browser/files";
import { classroom, roster } from "../../state/classroom/current";
import { broughtAlong, grading, lessonText } from "../../state/classroom/homework";
import { addToClass, closeClass, opening, replaceClass, undecided } from "../../state/classroom/opening";
import { t } from "../../words";
import { FilePicker } from "../FilePicker";
import { Button, Dialog } from "../fields";
import { Progress } from "./Progress";

function Request() {
  const open = classroom.value;
  const isMarking = lessonText.value && grading.value.progress !== undefined;
  if (opening.progress.value !== null || open?.kind === "python" || isMarking) return <Progress />;
  if (open?.kind === "homework")
    return (
      <>
        {lessonText.value ? <Progress /> : <p class="lead">{t.classroom.needsLesson(open.handIns.length)}</p>}
        <p class="problem">{broughtAlong.value.length > 0 && t.classroom.otherLesson}</p>
        <div class="row wrap">
          <FilePicker primary label={t.classroom.chooseLesson} onPick={(files) => openLessonOfClass(picked(files))} />
          <Button plain onClick={closeClass}>
            {t.classroom.discard}
          </Button>
        </div>
      </>
    );
  const pick = (files: File[]) => openClassFiles(picked(files));
  return (
    <>
      <p class="lead">{t.classroom.invitation}</p>
      <div class="row wrap">
        <FilePicker primary multiple label={t.classroom.chooseFiles} onPick={pick} />
        <FilePicker folder label={t.classroom.chooseFolder} onPick={pick} />
      </div>
      <p class="aside">
        {t.classroom.staysHere} {roster.value && t.classroom.hasRoster(roster.value.students.length)}{" "}
        {broughtAlong.value.length > 0 && t.classroom.hasLesson}
      </p>
    </>
  );
}

export function Invitation() {
  return (
    <section class="class-invitation stack">
      <h2>{t.classroom.markAClass}</h2>
      <Request />
    </section>
  );
}

export function AddOrReplace() {
  if (!undecided.value) return null;
  const { files, canBeAdded } = undecided.value;
  const close = () => {
    undecided.value = null;
  };
  return (
    <Dialog title={t.classroom.hasTable} onClose={close}>
      <p>{canBeAdded ? t.classroom.addOrReplace : t.classroom.otherKind}</p>
      <div class="row wrap">
        {canBeAdded && <Button onClick={() => addToClass(files)}>{t.classroom.addToTable}</Button>}
        <Button onClick={() => replaceClass(files)}>{t.classroom.replaceTable}</Button>
      </div>
    </Dialog>
  );
}
