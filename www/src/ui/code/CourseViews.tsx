import { showsCode } from "../../state/findings";
import { requested } from "../../state/session";
import { embedded } from "../../state/storage";
import { showCourseView } from "../../state/tabs";
import { t } from "../../words";
import { Tabs } from "../fields";

/** The Autograder tab's two ways to find a bug. */
export function CourseViews() {
  if (embedded) return null;
  const view = showsCode(requested.value) ? "code" : "log";
  return <Tabs label={t.modes.autograder} value={view} choices={t.courseViews} onChange={showCourseView} />;
}
