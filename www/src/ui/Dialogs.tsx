import { dialog } from "../state/core/overlays";
import { LESSONS, openLesson } from "../state/scene/lessons";
import { t } from "../words";
import { inLanguage } from "../words/both";
import { Export } from "./Export";
import { Button, Dialog } from "./fields";
import { Licences } from "./Licences";
import { Share } from "./Share";
import { BlockedWayOut } from "./WayOut";
import { MyWork } from "./work/MyWork";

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

function Keys() {
  return (
    <>
      <table>
        <tbody>
          {t.frame.keyList.map(([keys, meaning]) => (
            <tr key={keys}>
              <th>{keys}</th>
              <td>{meaning}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t.frame.legend}</p>
      <p class="aside">{t.frame.credit}</p>
      <Licences />
    </>
  );
}

export function Dialogs() {
  const name = dialog.value;
  if (!name) return null;
  const Content = {
    lessons: Lessons,
    myWork: MyWork,
    share: Share,
    export: Export,
    keys: Keys,
    openInFull: BlockedWayOut,
  }[name];
  return (
    <Dialog key={name} title={name === "myWork" ? t.work.myWork : t.frame[name]} onClose={close}>
      <Content />
    </Dialog>
  );
}
