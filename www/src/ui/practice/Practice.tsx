import { onePassChoice } from "../../engine";
import { chooseTask } from "../../state/practice/sheet";
import { configure } from "../../state/scene/settings";
import { settingsOf } from "../../state/search/searches";
import { drawnScene, isOnePass } from "../../state/search/shown";
import { t } from "../../words";
import { Button, Tabs } from "../fields";
import { Generate } from "./Generate";
import { Predict } from "./Predict";
import { Solve } from "./Solve";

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

export function Practice() {
  const { task } = drawnScene.value.practice;
  const Task = { predict: Predict, solve: Solve, generate: Generate }[task];
  return (
    <>
      <Tabs label={t.frame.modes.practice} value={task} choices={t.practice.tasks} onChange={chooseTask} />
      {isOnePass.value || task === "generate" ? <Task /> : <NeedsOnePass />}
    </>
  );
}
