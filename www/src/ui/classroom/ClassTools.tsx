// What goes into the class table afterwards, and what comes out of it.

import { useRef } from "preact/hooks";
import { openClassFiles, openCourse, openLessonOfClass, picked } from "../../state/browser/files";
import { gradebook, lessonText, writingSheets } from "../../state/classroom/homework";
import { addRoster, closeClass } from "../../state/classroom/opening";
import { waiting } from "../../state/classroom/python";
import { savedCsv } from "../../state/classroom/rows";
import type { Table } from "../../state/classroom/table";
import { classCourse } from "../../state/course/courseFiles";
import { t } from "../../words";
import { download, fileNameOf } from "../download";
import { FileInput, FilePicker } from "../FilePicker";
import { Button } from "../fields";
import { downloadMarkedSheets } from "../homework/markedFiles";
import { Menu, MenuItem } from "../Menu";

function downloadSheets(): void {
  const [lesson, book] = [lessonText.value, gradebook.value];
  if (lesson && book)
    writingSheets.start(
      (control) => downloadMarkedSheets(lesson, book.rows, control),
      () => {},
    );
}

function FilesMenu({ isHomework }: { isHomework: boolean }) {
  const [names, late, basis] = [
    useRef<HTMLInputElement>(null),
    useRef<HTMLInputElement>(null),
    useRef<HTMLInputElement>(null),
  ];
  const items = () => (
    <>
      <MenuItem onClick={() => names.current?.click()}>{t.classroom.addRoster}</MenuItem>
      <MenuItem onClick={() => late.current?.click()}>{t.classroom.addLate}</MenuItem>
      {(isHomework || classCourse.value.length > 0) && (
        <MenuItem onClick={() => basis.current?.click()}>
          {isHomework ? t.classroom.changeLesson : t.classroom.addTests}
        </MenuItem>
      )}
      <hr />
      <MenuItem onClick={closeClass}>{t.classroom.discard}</MenuItem>
    </>
  );
  return (
    <>
      <Menu name={t.classroom.add}>{items}</Menu>
      <FileInput input={names} onPick={(files) => picked(files).forEach(addRoster)} />
      <FileInput input={late} multiple onPick={(files) => openClassFiles(picked(files))} />
      <FileInput
        input={basis}
        folder={!isHomework}
        onPick={(files) => (isHomework ? openLessonOfClass : openCourse)(picked(files))}
      />
    </>
  );
}

export function ClassTools({ table: { title, csv } }: { table: Table }) {
  const [isHomework, isPartial] = [gradebook.value !== undefined, waiting.value.length > 0];
  const downloadCsv = () => {
    download(`${fileNameOf(isPartial ? t.classroom.partial(title) : title)}.csv`, csv, "text/csv");
    savedCsv.value = csv;
  };
  return (
    <div class="row wrap">
      <FilesMenu isHomework={isHomework} />
      {!isHomework && classCourse.value.length === 0 && (
        <FilePicker folder label={t.classroom.addTests} onPick={(files) => openCourse(picked(files))} />
      )}
      {isHomework && <Button onClick={downloadSheets}>{t.classroom.downloadSheets}</Button>}
      <Button primary={!isPartial} onClick={downloadCsv}>
        {t.classroom.downloadCsv}
      </Button>
    </div>
  );
}
