// A link for each student of a roster, as a spreadsheet.

import { useEffect, useMemo, useState } from "preact/hooks";
import { isLocal, publishedAddress } from "../../state/browser/address";
import { wordFileFailure } from "../../state/core/notice";
import { Task } from "../../state/core/tasks";
import { linksForRoster } from "../../state/lesson/assigning";
import type { OpenLesson } from "../../state/lesson/current";
import { t } from "../../words";
import { wordClassNote } from "../../words/classFiles";
import { joined } from "../../words/explain";
import { download, fileNameOf } from "../download";
import { FilePicker } from "../FilePicker";
import { Button } from "../fields";

interface Outcome {
  text: () => string;
  isProblem?: boolean;
}

export function RosterLinks({ open: { bookmark, title } }: { open: OpenLesson }) {
  const task = useMemo(() => new Task(), []);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  useEffect(() => task.cancel, [task]);
  const makeLinks = ([file]: File[]) =>
    task.start(
      ({ signal }) => linksForRoster(bookmark.text, file as File, signal),
      ({ csv, count, notes }) => {
        download(`${fileNameOf(title)} - ${t.sharing.linksFile}.csv`, csv, "text/csv");
        setOutcome({ text: () => joined(t.sharing.linksMade(count), ...notes.map(wordClassNote)) });
      },
      (error) => setOutcome({ text: wordFileFailure(error), isProblem: true }),
    );
  return (
    <>
      {isLocal && !publishedAddress.value ? (
        <Button onClick={() => setOutcome({ text: () => t.sharing.linksNeedAddress, isProblem: true })}>
          {t.sharing.linkEach}
        </Button>
      ) : (
        <FilePicker label={t.sharing.linkEach} onPick={makeLinks} />
      )}
      {task.progress.value !== null ? (
        <progress aria-label={t.frame.working} />
      ) : (
        outcome && (
          <p role="status" class={outcome.isProblem ? "problem" : ""}>
            {outcome.text()}
          </p>
        )
      )}
    </>
  );
}
