// The way into the editor, from a lesson's menu.

import { editLesson, isEditing, isOwnLesson } from "../../state/lesson/editing";
import { t } from "../../words";
import { MenuItem } from "../Menu";

export function EditItem() {
  if (isEditing.value) return null;
  return <MenuItem onClick={editLesson}>{isOwnLesson.value ? t.authoring.edit : t.authoring.copyAndEdit}</MenuItem>;
}
