import { computed } from "@preact/signals";
import { useRef } from "preact/hooks";
import { switchLanguage, switchTheme, theme } from "../state/browser/preferences";
import { isPending } from "../state/core/dispatch";
import { openDialog } from "../state/core/overlays";
import { classView, requested, requestedMode, state } from "../state/core/state";
import { redo, undo } from "../state/core/undo";
import { startAdding } from "../state/lesson/adding";
import { isInLesson } from "../state/lesson/current";
import { goHome } from "../state/scene/frontPage";
import { switchMode } from "../state/scene/tabs";
import { screenFrame } from "../state/search/searches";
import { t } from "../words";
import { FileInput } from "./FilePicker";
import { Button } from "./fields";
import { IconButton } from "./icons";
import { Menu, MenuItem } from "./Menu";

type Tab = keyof typeof t.frame.tabs;

/** A lesson belongs to its tab, whichever screen its page uses. */
const currentTab = computed(() => {
  const { mode, lesson } = requested.value;
  if (classView.value) return null;
  return lesson ? "lessons" : mode === "compare" ? "explore" : mode;
});

function MoreMenu() {
  const picker = useRef<HTMLInputElement>(null);
  const items = () => {
    const { past, future } = state.value.undo;
    return (
      <>
        <MenuItem onClick={() => picker.current?.click()}>{t.frame.open}</MenuItem>
        <MenuItem onClick={startAdding}>{t.frame.addToLesson}</MenuItem>
        {screenFrame.value && (
          <MenuItem disabled={isPending.value} onClick={openDialog("export")}>
            {t.frame.export}
          </MenuItem>
        )}
        <MenuItem disabled={past.length === 0} onClick={undo}>
          {t.frame.undo}
        </MenuItem>
        <MenuItem disabled={future.length === 0} onClick={redo}>
          {t.frame.redo}
        </MenuItem>
        <MenuItem onClick={switchTheme}>{t.frame.otherTheme[theme.value]}</MenuItem>
      </>
    );
  };
  return (
    <>
      <Menu name={t.frame.more} icon="more">
        {items}
      </Menu>
      <FileInput input={picker} />
    </>
  );
}

export function Header() {
  const mode = requestedMode.value;
  return (
    <header>
      <h1>
        {mode === "home" ? (
          "prunelab"
        ) : (
          <Button plain onClick={goHome}>
            prunelab
          </Button>
        )}
      </h1>
      <nav>
        {(Object.entries(t.frame.tabs) as [Tab, string][]).map(([tab, name]) => (
          <button
            key={tab}
            type="button"
            class="plain"
            aria-current={tab === currentTab.value ? "page" : undefined}
            onClick={switchMode.with(tab)}
          >
            {name}
          </button>
        ))}
      </nav>
      <div class="row">
        <Button plain onClick={openDialog("myWork")}>
          {t.work.myWork}
        </Button>
        <Button plain onClick={switchLanguage}>
          {t.frame.otherLanguage}
        </Button>
        {mode !== "home" && (mode !== "lessons" || isInLesson.value) && (
          <Button plain onClick={openDialog("share")}>
            {t.frame.share}
          </Button>
        )}
        <IconButton icon="help" label={t.frame.help} class="plain" onClick={openDialog("help")} />
        <MoreMenu />
      </div>
    </header>
  );
}
