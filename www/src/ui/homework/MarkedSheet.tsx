// A student's marked sheet, as the class table opens it.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { wordFailure } from "../../state/core/notice";
import { Task } from "../../state/core/tasks";
import { t } from "../../words";
import { language } from "../../words/language";
import { Button } from "../fields";
import { downloadMarkedSheet, makePapers } from "./markedFiles";
import type { Returned } from "./markedPaper";

export function MarkedSheet(student: Returned) {
  const [{ paper, failure }, setMade] = useState<{ paper?: VNode; failure?: () => string }>({});
  useEffect(() => {
    const task = new Task();
    setMade({});
    task.start(
      (control) => makePapers([student], control, (paper) => setMade({ paper })),
      () => {},
      (error) => setMade({ failure: wordFailure(error) }),
    );
    return task.cancel;
  }, [student.lesson, student.handIn, student.name, language.value]);
  return (
    <div class="marked-sheet" aria-busy={!paper && !failure}>
      {failure && <p class="problem">{failure()}</p>}
      {paper}
      {paper && <Button onClick={() => downloadMarkedSheet(paper, student)}>{t.marks.download}</Button>}
    </div>
  );
}
