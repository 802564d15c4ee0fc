// What can be done with the lesson that is open.

import { openDialog } from "../../state/core/overlays";
import { t } from "../../words";
import { EditItem } from "../authoring/EditItem";
import { Menu, MenuItem } from "../Menu";

export function LessonMenu() {
  return (
    <Menu name={t.lessons.menu}>
      {() => (
        <>
          <MenuItem onClick={openDialog("overview")}>{t.frame.overview}</MenuItem>
          <EditItem />
        </>
      )}
    </Menu>
  );
}
