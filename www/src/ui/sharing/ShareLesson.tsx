// Handing out a whole lesson.

import { isLong } from "../../engine";
import { addressInLinks, needsNoScene } from "../../state/browser/address";
import { openDialog } from "../../state/core/overlays";
import { hasQuestions, isAssigning, lessonToHandOut, whyNoHomework } from "../../state/lesson/assigning";
import type { OpenLesson } from "../../state/lesson/current";
import { handedOut, startsHere, textInLink } from "../../state/lesson/handingOut";
import { textOfLesson } from "../../state/lesson/lessons";
import { t } from "../../words";
import { wordRefusal } from "../../words/problems";
import { downloadLesson } from "../download";
import { Button, Check } from "../fields";
import { PageProblem } from "../lessons/PageWords";
import { canCopyPage, downloadPage } from "./htmlFile";
import { Links } from "./Links";
import { RosterLinks } from "./RosterLinks";

function setStartsHere(value: boolean): void {
  startsHere.value = value;
}

export function HtmlFile({ open }: { open: OpenLesson }) {
  return canCopyPage() ? <Button onClick={() => downloadPage(open)}>{t.sharing.htmlFile}</Button> : null;
}

function setAssigning(value: boolean): void {
  isAssigning.value = value;
}

function LessonLinks({ open, label }: { open: OpenLesson; label: string }) {
  const bookmark = handedOut(open);
  return <Links text={needsNoScene(bookmark) ? null : textInLink(bookmark)} label={label} address={addressInLinks()} />;
}

function AsLesson({ open }: { open: OpenLesson }) {
  const here = open.bookmark.page;
  return (
    <>
      {here > 0 && <Check label={t.sharing.startHere(here + 1)} value={startsHere.value} onChange={setStartsHere} />}
      <LessonLinks open={open} label={t.sharing.lessonLink} />
      <div class="row wrap ways-to-share">
        <Button onClick={openDialog("qrCode")}>{t.sharing.qrCode}</Button>
        <HtmlFile open={open} />
        <Button onClick={() => downloadLesson(textOfLesson(open.bookmark))}>{t.sharing.markdown}</Button>
      </div>
      <p class="aside">
        {t.sharing.aboutFile}
        {hasQuestions(open) && t.sharing.holdsAnswers}
      </p>
    </>
  );
}

function AsHomework({ open }: { open: OpenLesson }) {
  return (
    <>
      <LessonLinks open={open} label={t.sharing.homeworkLink} />
      <div class="row wrap ways-to-share">
        <Button onClick={openDialog("qrCode")}>{t.sharing.qrCode}</Button>
        <HtmlFile open={open} />
        {!isLong(open.bookmark.text) && <RosterLinks open={open} />}
      </div>
      <p class="aside">{t.sharing.aboutHomework}</p>
    </>
  );
}

export function ShareLesson({ open }: { open: OpenLesson }) {
  const faulty = open.pages.findIndex(({ problem }) => problem);
  const [page, handed, refusal] = [open.pages[faulty], lessonToHandOut.value, whyNoHomework.value];
  return (
    <>
      {page && <PageProblem open={{ ...open, page, bookmark: { ...open.bookmark, page: faulty } }} />}
      {hasQuestions(open) && <Check label={t.sharing.asHomework} value={isAssigning.value} onChange={setAssigning} />}
      {refusal && (
        <p role="alert" class="problem">
          {page ? t.sharing.mendFirst : wordRefusal(refusal)}
        </p>
      )}
      {handed && (isAssigning.value ? <AsHomework open={handed} /> : <AsLesson open={handed} />)}
    </>
  );
}
