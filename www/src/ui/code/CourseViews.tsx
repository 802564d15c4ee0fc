import { embedded } from "../../state/browser/storage";
import { requested, submission } from "../../state/core/state";
import { showsCode } from "../../state/scene/scenes";
import { showCourseView } from "../../state/scene/tabs";
import { t } from "../../words";
import { Tabs } from "../fields";

/** The two ways to find a bug. */
export function CourseViews() {
  if (embedded || submission.value) return null;
  const view = showsCode(requested.value) ? "code" : "log";
  return <Tabs label={t.frame.tabs.autograder} value={view} choices={t.code.courseViews} onChange={showCourseView} />;
}
