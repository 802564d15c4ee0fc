import { onePassChoice } from "../../engine";
import { asksPrunable, rangeQuestion } from "../../state/practice/questions";
import { chooseTask } from "../../state/practice/sheet";
import { configure } from "../../state/scene/settings";
import { settingsOf } from "../../state/search/searches";
import { drawnScene, isOnePass, profile } from "../../state/search/shown";
import { isBeingSolved } from "../../state/search/unknowns";
import { t } from "../../words";
import { Board } from "../board/Board";
import { Button, Tabs } from "../fields";
import { DepthChip } from "../settings/DepthChip";
import { GameChip } from "../settings/GameChip";
import { SearchChip } from "../settings/SearchChip";
import { SearchWords } from "../settings/SearchWords";
import { Toolbar } from "../Toolbar";
import { TreePanel } from "../tree/TreePanel";
import { SolverStatus } from "../unknowns/SolverStatus";
import { Generate } from "./Generate";
import { Predict, PredictFooter } from "./Predict";
import { Solve, SolveFooter } from "./Solve";
import { SolvePrunableFooter, SolveRangeFooter } from "./SolveUnknowns";

function NeedsOnePass() {
  const plain = () => configure(onePassChoice(settingsOf("main")));
  return (
    <>
      <p>{t.practice.practiceNeedsOnePass}</p>
      <Button primary onClick={plain}>
        {t.practice.useOnePass}
      </Button>
    </>
  );
}

function Footer() {
  const { practice } = drawnScene.value;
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

export function Practice() {
  const { task } = drawnScene.value.practice;
  const Task = { predict: Predict, solve: Solve, generate: Generate }[task];
  return (
    <>
      <Toolbar words={<SearchWords />}>
        <Tabs label={t.frame.tabs.practice} value={task} choices={t.practice.tasks} onChange={chooseTask} />
        <GameChip />
        <SearchChip />
        <DepthChip />
      </Toolbar>
      <div class="workspace narrow-side">
        <section class="side stack">
          {!profile.value.writtenOut && task !== "generate" && <Board />}
          {isOnePass.value || task === "generate" ? <Task /> : <NeedsOnePass />}
        </section>
        <div class="stage">
          <div class="trees">
            <TreePanel of="main" />
          </div>
        </div>
      </div>
      <Footer />
    </>
  );
}
