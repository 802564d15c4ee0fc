import type { Mode } from "../engine";
import { attempt, notice } from "../state/notice";
import { dialog } from "../state/overlays";
import { switchLanguage, switchPresenting, switchTheme } from "../state/preferences";
import { sceneWith } from "../state/sceneText";
import { show, wanted, wantedMode } from "../state/world";
import { t } from "../words";
import { FilePicker } from "./FilePicker";
import { Button, Tabs } from "./fields";
import { IconButton } from "./icons";

function switchMode(mode: Mode): void {
  const base = wanted.value;
  const step = mode === "practice" && base.view.step === null ? 0 : base.view.step;
  // A mistake shown by the autograder is not a comparison that the user asked for, nor the other way round.
  const rival = base.rival.mistakes.length > 0 && mode !== base.mode ? sceneWith({}).rival : base.rival;
  notice.value = null;
  const lab = { ...base.lab, challenge: null };
  attempt(() =>
    show({ ...base, mode, rival, lab, panel: null, lesson: null, view: { ...base.view, step, peek: null } }),
  );
}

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
      </div>
      <Tabs label={t.modesLabel} value={wantedMode.value} choices={t.modes} onChange={switchMode} />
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
