import { hasHeader } from "../state/browser/preferences";
import { embedded } from "../state/browser/storage";
import { sceneTask } from "../state/core/tasks";
import { showsCode } from "../state/scene/scenes";
import { showsSettings, switchPanel, switchSettings } from "../state/scene/tabs";
import { can, drawnScene, profile } from "../state/search/shown";
import { think } from "../state/search/thinking";
import { t } from "../words";
import { Autograder } from "./autograder/Autograder";
import { Board } from "./board/Board";
import { Compare } from "./Compare";
import { CodeSide } from "./code/CodeSide";
import { Unfolded, Unfolder } from "./fields";
import { Lab } from "./lab/Lab";
import { ExplorationSlider } from "./MctsSettings";
import { Practice } from "./practice/Practice";
import { MainSettings, MoreSettings } from "./Settings";

export function Side() {
  const { mode, panel, options } = drawnScene.value;
  if (showsCode(drawnScene.value)) return <CodeSide />;
  const textOnly = profile.value.writtenOut && (mode === "autograder" || mode === "practice");
  const generating = mode === "practice" && drawnScene.value.practice.task === "generate";
  const full = hasHeader.value && mode !== "autograder";
  const settling = full && showsSettings.value;
  const isThinking = sceneTask.progress.value !== null;
  const roomy = (mode === "explore" || mode === "compare") && !settling;
  return (
    <section class={`side stack ${roomy ? "roomy" : "crowded"}`} aria-label={t.frame.sidePanel}>
      {mode === "autograder" && <Autograder />}
      {!textOnly && !generating && <Board roomy={roomy && mode === "explore"} />}
      {full && !generating && <MainSettings />}
      {!hasHeader.value && roomy && can(options).hasPlayouts && <ExplorationSlider />}
      {mode === "compare" && !embedded && <Compare />}
      {mode === "practice" && <Practice />}
      {mode === "lab" && <Lab />}
      {full && (
        <div class="row unfolders">
          <Unfolder label={t.frame.settings} open={settling} onClick={switchSettings} />
          {mode === "explore" && (
            <Unfolder label={t.search.code} open={panel === "code"} onClick={() => switchPanel("code")} />
          )}
          {mode === "explore" && can(options).hasPasses && (
            <button type="button" class="think" disabled={isThinking} onClick={think}>
              {isThinking ? t.frame.working : t.deepening.think}
            </button>
          )}
        </div>
      )}
      {settling && (
        <Unfolded>
          <MoreSettings />
        </Unfolded>
      )}
    </section>
  );
}
