import { switchLanguage, switchPresenting, switchTheme } from "../state/browser/preferences";
import { dialog } from "../state/core/overlays";
import { requestedMode } from "../state/core/state";
import { switchMode } from "../state/scene/tabs";
import { t } from "../words";
import { FilePicker } from "./FilePicker";
import { Button, Tabs } from "./fields";
import { IconButton } from "./icons";
import { UndoButtons } from "./UndoButtons";

export function Header() {
  const opener = (name: typeof dialog.value) => () => {
    dialog.value = name;
  };
  return (
    <header>
      <div class="row">
        <h1>prunelab</h1>
        <Button onClick={opener("lessons")}>{t.frame.lessons}</Button>
        <FilePicker label={t.frame.open} />
        <Button onClick={opener("myWork")}>{t.work.myWork}</Button>
      </div>
      <Tabs label={t.frame.modesLabel} value={requestedMode.value} choices={t.frame.modes} onChange={switchMode} />
      <UndoButtons />
      <div class="row">
        <Button onClick={opener("share")}>{t.frame.share}</Button>
        <Button onClick={switchLanguage}>{t.frame.otherLanguage}</Button>
        <IconButton icon="theme" label={t.frame.theme} onClick={switchTheme} />
        <IconButton icon="help" label={t.frame.keys} class="wide-only" onClick={opener("keys")} />
        <IconButton icon="present" label={t.frame.present} class="wide-only" onClick={switchPresenting} />
      </div>
    </header>
  );
}
