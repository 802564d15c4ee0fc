// Handing out a whole lesson.

import { addressInLinks, needsNoScene } from "../../state/browser/address";
import { openDialog } from "../../state/core/overlays";
import type { OpenLesson } from "../../state/lesson/current";
import { handedOut, startsHere, textInLink } from "../../state/lesson/handingOut";
import { textOfLesson } from "../../state/lesson/lessons";
import { t } from "../../words";
import { downloadLesson } from "../download";
import { Button, Check } from "../fields";
import { PageProblem } from "../lessons/PageWords";
import { canCopyPage, downloadPage } from "./htmlFile";
import { Links } from "./Links";

function setStartsHere(value: boolean): void {
  startsHere.value = value;
}

export function HtmlFile({ open }: { open: OpenLesson }) {
  return canCopyPage() ? <Button onClick={() => downloadPage(open)}>{t.sharing.htmlFile}</Button> : null;
}

export function ShareLesson({ open }: { open: OpenLesson }) {
  const [bookmark, here] = [handedOut(open), open.bookmark.page];
  const faulty = open.pages.findIndex(({ problem }) => problem);
  const page = open.pages[faulty];
  return (
    <>
      {page && <PageProblem open={{ ...open, page, bookmark: { ...open.bookmark, page: faulty } }} />}
      {here > 0 && <Check label={t.sharing.startHere(here + 1)} value={startsHere.value} onChange={setStartsHere} />}
      <Links
        text={needsNoScene(bookmark) ? null : textInLink(bookmark)}
        label={t.sharing.lessonLink}
        address={addressInLinks()}
      />
      <div class="row wrap ways-to-share">
        <Button onClick={openDialog("qrCode")}>{t.sharing.qrCode}</Button>
        <HtmlFile open={open} />
        <Button onClick={() => downloadLesson(textOfLesson(open.bookmark))}>{t.sharing.markdown}</Button>
      </div>
      <p class="aside">
        {t.sharing.aboutFile}
        {open.pages.some(({ scene }) => scene.quiz) && t.sharing.holdsAnswers}
      </p>
    </>
  );
}
