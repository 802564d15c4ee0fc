import { boardPercent, hasHeader, presenting, sideHidden, switchPresenting } from "../state/browser/preferences";
import { embedded } from "../state/browser/storage";
import { cancel } from "../state/core/cancel";
import { isPending, reading } from "../state/core/dispatch";
import { notice } from "../state/core/notice";
import { worksheet } from "../state/core/overlays";
import { searchTask, session } from "../state/core/session";
import { requestedSource } from "../state/core/state";
import { undo } from "../state/core/undo";
import { shownFailure, shownGeneratedNodes } from "../state/course/diagnosis";
import { playing } from "../state/play/game";
import { asksPrunable, rangeQuestion } from "../state/practice/questions";
import { showsCode } from "../state/scene/scenes";
import { showsMap } from "../state/search/maps";
import { isLarge, pace } from "../state/search/pace";
import { drawnScene, isOnePass, profile } from "../state/search/shown";
import { lastStep, stepIndex } from "../state/search/steps";
import { isBeingSolved, showsUnknowns } from "../state/search/unknowns";
import { t } from "../words";
import { LoggedTree } from "./autograder/LoggedTree";
import { Verdicts } from "./code/Verdicts";
import { Dialogs } from "./Dialogs";
import { Divider } from "./Divider";
import { Button } from "./fields";
import { Maps } from "./footer/Maps";
import { StepFooter } from "./footer/StepFooter";
import { Growth } from "./Growth";
import { Header } from "./Header";
import { IconButton } from "./icons";
import { LessonBar } from "./LessonBar";
import { MazeEditor } from "./lab/MazeEditor";
import { Terms } from "./lab/Terms";
import { Tournament } from "./lab/Tournament";
import { Pseudocode } from "./Pseudocode";
import { PredictFooter } from "./practice/Predict";
import { SolveFooter } from "./practice/Solve";
import { SolvePrunableFooter, SolveRangeFooter } from "./practice/SolveUnknowns";
import { Worksheet } from "./practice/Worksheet";
import { Readings } from "./Readings";
import { Side } from "./Side";
import { TreePanel } from "./tree/TreePanel";
import { SolverStatus } from "./unknowns/SolverStatus";
import { Unknowns } from "./unknowns/Unknowns";
import { WorkLines } from "./work/WorkLines";

function Messages() {
  const shown = notice.value;
  const dismiss = () => {
    notice.value = null;
  };
  return (
    <div class="messages current">
      {shown && (
        <div role="alert" class={`message row ${shown.error ? "error" : ""}`}>
          <div class="grow">
            <p>{shown.text()}</p>
            {shown.choice && <Readings {...shown.choice} />}
          </div>
          {shown.offer && <Button onClick={shown.offer.take}>{shown.offer.label()}</Button>}
          {shown.offersUndo && <Button onClick={undo}>{t.work.bringBack}</Button>}
          <IconButton icon="close" label={t.frame.close} onClick={dismiss} />
        </div>
      )}
      {isPending.value && (
        <div class={`message row ${reading.value ? "" : "delayed"}`}>
          <progress aria-label={t.frame.working} />
          <p class="grow figures">
            {reading.value ? t.frame.reading : t.frame.searching(searchTask.progress.value ?? 0)}
          </p>
          <Button onClick={cancel}>{t.frame.cancel}</Button>
        </div>
      )}
    </div>
  );
}

/** What takes the tree's place, if anything does. */
function takeover() {
  const { mode, panel } = drawnScene.value;
  if (showsCode(drawnScene.value) && !session.value.finding) return <Verdicts />;
  if (mode === "compare" && panel === "growth") return <Growth />;
  if (mode !== "lab") return null;
  const { maze } = session.value.source;
  if (panel === "editor" && (maze || drawnScene.value.drafts.maze)) return <MazeEditor />;
  return panel === "tournament" && maze ? <Tournament maze={maze} /> : null;
}

function Footer() {
  const { mode, practice } = drawnScene.value;
  if (mode !== "practice") return <StepFooter />;
  if (!isOnePass.value) return null;
  if (practice.task === "solve" && isBeingSolved.value)
    return (
      <footer>
        <SolverStatus />
      </footer>
    );
  if (rangeQuestion.value) return <SolveRangeFooter {...rangeQuestion.value} />;
  if (asksPrunable.value) return <SolvePrunableFooter />;
  return { predict: <PredictFooter />, solve: <SolveFooter />, generate: null }[practice.task];
}

/** Whether the side panel has anything to show. */
function hasSide(): boolean {
  const { mode } = drawnScene.value;
  const isOnlyMenus = mode === "compare" && presenting.value;
  const isOnlyText =
    profile.value.writtenOut && (embedded ? mode !== "practice" : presenting.value && mode === "explore");
  return showsCode(drawnScene.value) || !(sideHidden.value || isOnlyMenus || isOnlyText);
}

/** The board is large while it does the explaining. A tree that can be seen whole keeps the room that it needs. */
function sideSize(): "small" | "medium" | "large" | "debugging" {
  const { mode, panel } = drawnScene.value;
  if (showsCode(drawnScene.value)) return "debugging";
  if (mode !== "explore" || profile.value.writtenOut || panel === "code") return "small";
  if (playing.value) return "large";
  if (!isLarge.value) return "small";
  return pace.value === "tour" || stepIndex.value === lastStep.value ? "large" : "medium";
}

export function App() {
  if (worksheet.value) return <Worksheet trees={worksheet.value} />;
  const { mode, panel } = drawnScene.value;
  const instead = takeover();
  const [failure, generatedNodes] = [shownFailure.value, shownGeneratedNodes.value];
  const evaluating = mode === "lab" && panel !== "controls" && session.value.source.maze;
  const resizes = mode === "explore" && !profile.value.writtenOut;
  const dragged = resizes && boardPercent.value !== null ? { "--side": `${boardPercent.value}%` } : undefined;
  return (
    <>
      {hasHeader.value && <Header />}
      <WorkLines />
      <main
        class={`${mode} ${hasSide() ? sideSize() : "bare"} ${playing.value ? "playing" : ""}`}
        style={dragged}
        aria-busy={isPending.value}
        data-shows-other-game={
          session.value.info.kind !== "tree" && session.value.scene.source !== requestedSource.value
        }
      >
        <LessonBar />
        {hasSide() && <Side />}
        {hasSide() && resizes && <Divider />}
        <div class="stage">
          {session.value.finding && <Verdicts />}
          <div class="trees">
            {instead ?? <TreePanel of="main" />}
            {!instead && session.value.rival && <TreePanel of="rival" />}
            {failure && generatedNodes && (
              <LoggedTree key={failure.path} failure={failure} generatedNodes={generatedNodes} />
            )}
            {mode === "explore" && panel === "code" && <Pseudocode />}
            <Messages />
            {presenting.value && (
              <IconButton icon="present" label={t.frame.stopPresenting} class="leave" onClick={switchPresenting} />
            )}
          </div>
          {!instead && evaluating && <Terms />}
          {!instead && showsUnknowns.value && <Unknowns />}
        </div>
        {!instead && showsMap.value && <Maps />}
        {!instead && <Footer />}
      </main>
      <Dialogs />
    </>
  );
}
