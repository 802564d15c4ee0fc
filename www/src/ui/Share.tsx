import { useMemo, useState } from "preact/hooks";
import { isLong, type Scene } from "../engine";
import { deflated } from "../engine/deflated";
import { hasUnreadText, isOpenedFromFile, linkWith, pageAddress, shared } from "../state/browser/links";
import { session } from "../state/core/session";
import { requested } from "../state/core/state";
import { hasAnswers, showsCode } from "../state/scene/scenes";
import { sceneText } from "../state/scene/sceneText";
import { t } from "../words";
import { Copyable } from "./Copyable";
import { download } from "./download";
import { Button, Check } from "./fields";
import { useTask } from "./hooks";

/** In characters. Many programs that pass links on stop near the first, and Firefox opens none past the second. */
const LONG_LINK = 8000;
const LONGEST_LINK = 2 ** 20;

function Links({ text, label, address }: { text: string; label: string; address: string }) {
  const slow = useTask(
    "deflated",
    useMemo((): [string] | null => (isLong(text) ? [text] : null), [text]),
  );
  const packed = isLong(text) ? slow.value : deflated(text);
  if (!packed)
    return slow.failure ? <p class="problem">{slow.failure()}</p> : <progress aria-label={t.frame.working} />;
  const [plain, embed] = [linkWith(address, packed), linkWith(`${address}?embed`, packed)];
  if (embed.length > LONGEST_LINK) return <p class="problem">{t.work.tooLongLink(plain.length)}</p>;
  const frame = `<iframe src="${embed}" width="100%" height="600" allow="fullscreen" title="prunelab"></iframe>`;
  const isLocal = isOpenedFromFile || ["127.0.0.1", "localhost"].includes(location.hostname);
  return (
    <>
      <Copyable label={label} text={plain} />
      <Copyable label={t.work.embed} text={frame} />
      {plain.length > LONG_LINK && <p class="problem">{t.work.longLink(plain.length)}</p>}
      {isLocal && <p class="aside">{t.work.localLink}</p>}
    </>
  );
}

/** Whoever opens it has no code to show, but can look at the game on which it goes wrong. */
const withoutCode = (scene: Scene): Scene =>
  session.value.finding
    ? { ...scene, mode: "explore", panel: null, log: "", view: { ...scene.view, step: null } }
    : { ...scene, log: "" };

export function Share() {
  const isAtCode = showsCode(requested.value);
  const whole: Scene = isAtCode ? withoutCode(requested.value) : requested.value;
  const isPractice = whole.mode === "practice";
  const isAnswered = hasAnswers(whole) || (isPractice && whole.practice.task === "predict" && whole.view.step !== 0);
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
      {isOpenedFromFile && <Check label={t.work.withFolder} value={folder} onChange={setFolder} />}
      <Links text={sceneText(sent)} label={label} address={pageAddress({ folder })} />
      <div class="row">
        <Button onClick={saveFile}>{t.work.saveScene}</Button>
        {fileHoldsMore && <p class="aside">{t.work.fileHoldsAnswers}</p>}
      </div>
    </>
  );
}
