import { useState } from "preact/hooks";
import { orRefusal } from "../engine";
import { hasEarlierWork, restoreEarlierWork } from "../state/keeping";
import { LESSONS, openLesson } from "../state/lessons";
import { linkTo } from "../state/links";
import { dialog } from "../state/overlays";
import { sceneText } from "../state/sceneText";
import { scene } from "../state/world";
import { t } from "../words";
import { inLanguage } from "../words/both";
import { wordRefusal } from "../words/problems";
import { download } from "./download";
import { Export } from "./Export";
import { Button, Dialog } from "./fields";

function close(): void {
  dialog.value = null;
}

const closing = (action: () => void) => () => {
  close();
  action();
};

function Lessons() {
  return (
    <ol class="lessons">
      {LESSONS.map(({ id, title }) => (
        <li key={id}>
          <Button onClick={closing(() => openLesson(id, 0))}>{inLanguage(title)}</Button>
        </li>
      ))}
    </ol>
  );
}

function Copyable({ label, text }: { label: string; text: string }) {
  const [copied, setCopied] = useState(false);
  // Where the clipboard is refused, the text can still be selected.
  const copy = () =>
    navigator.clipboard?.writeText(text).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  return (
    <div class="row ends">
      <label class="field grow">
        <span>{label}</span>
        <input type="text" readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <Button onClick={copy}>{copied ? t.copied : t.copy}</Button>
    </div>
  );
}

function Share() {
  const [links, refusal] = orRefusal(() => ({ plain: linkTo(scene.value), embed: linkTo(scene.value, "?embed") }));
  const isLocal = location.protocol === "file:" || ["127.0.0.1", "localhost"].includes(location.hostname);
  return (
    <>
      {refusal && <p class="problem">{wordRefusal(refusal)}</p>}
      {links && <Copyable label={t.link} text={links.plain} />}
      {links && (
        <Copyable
          label={t.embed}
          text={`<iframe src="${links.embed}" width="100%" height="600" title="prunelab"></iframe>`}
        />
      )}
      {isLocal && <p class="aside">{t.localLink}</p>}
      <div class="row wrap">
        <Button onClick={() => download("scene.prunelab.json", sceneText(scene.value), "application/json")}>
          {t.saveScene}
        </Button>
        {hasEarlierWork() && <Button onClick={closing(restoreEarlierWork)}>{t.earlierWork}</Button>}
      </div>
    </>
  );
}

function Keys() {
  return (
    <>
      <table>
        <tbody>
          {t.keyList.map(([keys, meaning]) => (
            <tr key={keys}>
              <th>{keys}</th>
              <td>{meaning}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t.legend}</p>
      <p class="aside">{t.credit}</p>
    </>
  );
}

export function Dialogs() {
  const name = dialog.value;
  if (!name) return null;
  const Content = { lessons: Lessons, share: Share, export: Export, keys: Keys }[name];
  return (
    <Dialog key={name} title={t[name]} onClose={close}>
      <Content />
    </Dialog>
  );
}
