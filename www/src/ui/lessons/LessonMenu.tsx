// What can be done with the lesson that is open.

import { openDialog } from "../../state/core/overlays";
import { requestedMode } from "../../state/core/state";
import { hasQuestions, startAssigning } from "../../state/lesson/assigning";
import { lesson } from "../../state/lesson/current";
import { leaveLesson } from "../../state/lesson/leaving";
import { printLesson } from "../../state/print/printout";
import { t } from "../../words";
import { EditItem } from "../authoring/EditItem";
import { Menu, MenuItem } from "../Menu";
import { exportLesson } from "../slides/beamer";

export function LessonMenu() {
  return (
    <Menu name={t.lessons.menu}>
      {() => (
        <>
          <MenuItem onClick={openDialog("overview")}>{t.frame.overview}</MenuItem>
          {requestedMode.value !== "lessons" && (
            <div class="narrow-only">
              <MenuItem onClick={leaveLesson}>{t.lessons.leave}</MenuItem>
            </div>
          )}
          <EditItem />
          {lesson.value && hasQuestions(lesson.value) && (
            <MenuItem onClick={startAssigning}>{t.sharing.setAsHomework}</MenuItem>
          )}
          <MenuItem onClick={printLesson}>{t.print.open}</MenuItem>
          <MenuItem onClick={exportLesson}>{t.slides.exportLesson}</MenuItem>
        </>
      )}
    </Menu>
  );
}
