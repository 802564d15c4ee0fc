import { useState } from "preact/hooks";
import { addressInLinks, publishedAddress } from "../state/browser/address";
import { hasUnreadText, isOpenedFromFile, shared } from "../state/browser/links";
import { openDialog } from "../state/core/overlays";
import { session } from "../state/core/session";
import { requested } from "../state/core/state";
import { isAssigning } from "../state/lesson/assigning";
import { lesson } from "../state/lesson/current";
import { hasAnswers, hasAttempts, showsCode } from "../state/scene/scenes";
import { sceneText } from "../state/scene/sceneText";
import { sceneToShare } from "../state/scene/sceneToShare";
import { t } from "../words";
import { download } from "./download";
import { Button, Check } from "./fields";
import { Links } from "./sharing/Links";
import { ShareLesson } from "./sharing/ShareLesson";

function ShareScene() {
  const isAtCode = showsCode(requested.value);
  const whole = sceneToShare();
  const isPractice = whole.mode === "practice";
  const isAnswered =
    hasAnswers(whole) ||
    hasAttempts(whole) ||
    (isPractice && whole.practice.task === "predict" && whole.view.step !== 0);
  const [answers, setAnswers] = useState(false);
  // A traceback has lines of the student's code, and the name of their home folder.
  const [log, setLog] = useState(false);
  const [unreadText, setUnreadText] = useState(false);
  const [folder, setFolder] = useState(false);
  const sent = shared(whole, { answers, log, unreadText });
  // An exercise's file is handed out as its link is. Any other keeps its answers.
  const saved = isPractice ? sent : shared(whole, { answers: true, log, unreadText });
  const fileHoldsMore = !isPractice && isAnswered && !answers;
  const saveFile = () => download("scene.prunelab.json", sceneText(saved), "application/json");
  const ofTheScreen = session.value.finding ? t.code.linkToExample : t.work.link;
  const label = isPractice && !answers ? t.work.blankLink : ofTheScreen;
  return (
    <>
      {isAtCode && <p>{t.code.linkLacksCode}</p>}
      {isAnswered && <Check label={t.work.withAnswers} value={answers} onChange={setAnswers} />}
      {whole.log !== "" && <Check label={t.work.withLog} value={log} onChange={setLog} />}
      {log && <p class="aside">{t.work.logReveals}</p>}
      {hasUnreadText(whole) && <Check label={t.work.withUnreadText} value={unreadText} onChange={setUnreadText} />}
      {isOpenedFromFile && !publishedAddress.value && (
        <Check label={t.work.withFolder} value={folder} onChange={setFolder} />
      )}
      <Links text={sceneText(sent)} label={label} address={addressInLinks(folder)} />
      <div class="row wrap ways-to-share">
        <Button onClick={openDialog("qrCode")}>{t.sharing.qrCode}</Button>
        <Button onClick={saveFile}>{t.work.saveScene}</Button>
        {fileHoldsMore && <p class="aside">{t.work.fileHoldsAnswers}</p>}
      </div>
    </>
  );
}

export function Share() {
  const open = lesson.value;
  // Whoever has changed a page's search means that search.
  const isChanged = open && (open.isRewritten || (!open.holds && requested.value.mode !== "lessons"));
  return open && (!isChanged || isAssigning.value) ? <ShareLesson open={open} /> : <ShareScene />;
}
