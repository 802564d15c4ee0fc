// A student's own Python, or the autograder's log of it.

import { hasHeader } from "../../state/browser/preferences";
import { session } from "../../state/core/session";
import { shownFailure, shownGeneratedNodes } from "../../state/course/diagnosis";
import { showsCode } from "../../state/scene/scenes";
import type { Which } from "../../state/search/searches";
import { drawnScene } from "../../state/search/shown";
import { t } from "../../words";
import { shortPath } from "../../words/course";
import { Autograder } from "../autograder/Autograder";
import { LoggedTree } from "../autograder/LoggedTree";
import { StepFooter } from "../footer/StepFooter";
import { Toolbar } from "../Toolbar";
import { TreePanel } from "../tree/TreePanel";
import { CodeSide } from "./CodeSide";
import { Verdicts } from "./Verdicts";

function titleOf(which: Which): string {
  const { finding } = session.value;
  if (which === "rival") return finding ? t.code.yourSearch : drawnScene.value.rival.mistakes.join(" + ");
  const place = finding?.example.place;
  if (place)
    return `${t.autograder.rightSearch} · ${place.code === "tree" ? t.code.onTree(place.ghosts, place.depth) : t.code.inMaze(place.name, place.turn)}`;
  return shownFailure.value ? t.autograder.rightSearchOf(shortPath(shownFailure.value.path)) : t.autograder.rightSearch;
}

export function MyCode() {
  const { finding, rival } = session.value;
  const isAtCode = showsCode(drawnScene.value);
  const [failure, generatedNodes] = [shownFailure.value, shownGeneratedNodes.value];
  const hasTrees = !isAtCode || finding;
  return (
    <>
      {!hasHeader.value && <Toolbar />}
      <div class={`workspace ${isAtCode ? "debugging" : "narrow-side"}`}>
        {isAtCode ? (
          <CodeSide />
        ) : (
          <section class="side stack">
            <Autograder />
          </section>
        )}
        <div class="stage">
          {isAtCode && <Verdicts />}
          {hasTrees && (
            <div class="trees">
              <TreePanel of="main" title={titleOf("main")} />
              {rival && <TreePanel of="rival" title={titleOf("rival")} />}
              {failure && generatedNodes && (
                <LoggedTree key={failure.path} failure={failure} generatedNodes={generatedNodes} />
              )}
            </div>
          )}
        </div>
      </div>
      {hasTrees && <StepFooter />}
    </>
  );
}
