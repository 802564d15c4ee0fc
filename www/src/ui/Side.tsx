import type { Panel } from "../engine";
import { embedded } from "../state/preferences";
import { annotate, profile, scene } from "../state/world";
import { t } from "../words";
import { Autograder } from "./autograder/Autograder";
import { Board } from "./board/Board";
import { Compare } from "./Compare";
import { Folded } from "./fields";
import { Lab } from "./lab/Lab";
import { Pseudocode } from "./Pseudocode";
import { Practice } from "./practice/Practice";
import { MainSettings, MoreSettings } from "./Settings";

export function Side() {
  const { mode, panel } = scene.value;
  const fold = (name: Panel) => ({
    value: panel === name,
    onChange: (open: boolean) => annotate(() => ({ panel: open ? name : null })),
  });
  const textOnly = profile.value.writtenOut && (mode === "autograder" || mode === "practice");
  const generating = mode === "practice" && scene.value.practice.task === "generate";
  const full = !embedded && mode !== "autograder";
  return (
    <section class={`side stack ${panel || mode !== "explore" ? "crowded" : ""}`} aria-label={t.sidePanel}>
      {mode === "autograder" && <Autograder />}
      {!textOnly && !generating && <Board />}
      {full && !generating && panel !== "code" && <MainSettings />}
      {mode === "compare" && !embedded && <Compare />}
      {mode === "practice" && <Practice />}
      {mode === "lab" && <Lab />}
      {full && mode === "explore" && (
        <Folded label={t.code} {...fold("code")}>
          <Pseudocode />
        </Folded>
      )}
      {full && (
        <Folded label={t.settings} {...fold("settings")}>
          <MoreSettings />
        </Folded>
      )}
    </section>
  );
}
