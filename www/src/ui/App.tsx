import { notice } from "../state/notice";
import { worksheet } from "../state/overlays";
import { embedded, sideHidden } from "../state/preferences";
import { solving } from "../state/steps";
import { cancel, pending, pendingNodes, profile, scene, world } from "../state/world";
import { t } from "../words";
import { Dialogs } from "./Dialogs";
import { Button } from "./fields";
import { Growth } from "./Growth";
import { Header } from "./Header";
import { IconButton } from "./icons";
import { LessonBar } from "./LessonBar";
import { MazeEditor } from "./lab/MazeEditor";
import { Terms } from "./lab/Terms";
import { Tournament } from "./lab/Tournament";
import { SolveFooter } from "./practice/Solve";
import { Worksheet } from "./practice/Worksheet";
import { Side } from "./Side";
import { StepFooter } from "./StepFooter";
import { TreePanel } from "./tree/TreePanel";

function Messages() {
  const shown = notice.value;
  const dismiss = () => {
    notice.value = null;
  };
  return (
    <div class="messages">
      {shown && (
        <div role="alert" class={`message row ${shown.error ? "error" : ""}`}>
          <p class="grow">{shown.text()}</p>
          {shown.offer && <Button onClick={shown.offer.take}>{shown.offer.label()}</Button>}
          <IconButton icon="close" label={t.close} onClick={dismiss} />
        </div>
      )}
      {pending.value && (
        <div class="message waiting row">
          <progress aria-label={t.working} />
          <p class="grow figures">{t.searching(pendingNodes.value)}</p>
          <Button onClick={cancel}>{t.cancel}</Button>
        </div>
      )}
    </div>
  );
}

/** What takes the tree's place, if anything does. */
function takeover() {
  const { mode, panel } = scene.value;
  if (mode === "compare" && panel === "growth") return <Growth />;
  if (mode !== "lab") return null;
  const { maze } = world.value.source;
  if (panel === "editor" && (maze || scene.value.drafts.maze)) return <MazeEditor />;
  return panel === "tournament" && maze ? <Tournament maze={maze} /> : null;
}

export function App() {
  if (worksheet.value) return <Worksheet trees={worksheet.value} />;
  const instead = takeover();
  const evaluating = scene.value.mode === "lab" && scene.value.panel !== "controls" && world.value.source.maze;
  const bare = sideHidden.value || (embedded && profile.value.writtenOut && scene.value.mode !== "practice");
  return (
    <>
      {!embedded && <Header />}
      <main class={`${scene.value.mode} ${bare ? "bare" : ""}`} aria-busy={pending.value !== null}>
        {!bare && <Side />}
        <div class="stage">
          <LessonBar />
          <div class="trees">
            {instead ?? <TreePanel of="main" />}
            {!instead && world.value.rival && <TreePanel of="rival" />}
            <Messages />
          </div>
          {!instead && evaluating && <Terms />}
        </div>
        {!instead && (solving.value ? <SolveFooter /> : <StepFooter />)}
      </main>
      <Dialogs />
    </>
  );
}
