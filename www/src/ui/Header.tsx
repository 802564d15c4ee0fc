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
        <Button onClick={opener("lessons")}>{t.lessons}</Button>
        <FilePicker label={t.open} />
        <Button onClick={opener("myWork")}>{t.myWork}</Button>
      </div>
      <Tabs label={t.modesLabel} value={requestedMode.value} choices={t.modes} onChange={switchMode} />
      <UndoButtons />
      <div class="row">
        <Button onClick={opener("share")}>{t.share}</Button>
        <Button onClick={switchLanguage}>{t.otherLanguage}</Button>
        <IconButton icon="theme" label={t.theme} onClick={switchTheme} />
        <IconButton icon="help" label={t.keys} class="wide-only" onClick={opener("keys")} />
        <IconButton icon="present" label={t.present} class="wide-only" onClick={switchPresenting} />
      </div>
    </header>
  );
}
