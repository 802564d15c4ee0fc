import { onePassChoice } from "../../engine";
import { configure } from "../../state/scenes";
import { settingsOf } from "../../state/searches";
import { isOnePass, scene } from "../../state/session";
import { practise } from "../../state/sheet";
import { seek } from "../../state/steps";
import { t } from "../../words";
import { Button, Tabs } from "../fields";
import { Generate } from "./Generate";
import { Predict } from "./Predict";
import { Solve } from "./Solve";

function NeedsOnePass() {
  const plain = () => configure(onePassChoice(settingsOf("main")));
  return (
    <>
      <p>{t.practiceNeedsOnePass}</p>
      <Button primary onClick={plain}>
        {t.useOnePass}
      </Button>
    </>
  );
}

export function Practice() {
  const { task } = scene.value.practice;
  const Task = { predict: Predict, solve: Solve, generate: Generate }[task];
  const choose = (task: typeof scene.value.practice.task) => {
    practise({ task });
    // Back at the first step, the tree gives nothing away.
    seek(0);
  };
  return (
    <>
      <Tabs label={t.modes.practice} value={task} choices={t.tasks} onChange={choose} />
      {isOnePass.value || task === "generate" ? <Task /> : <NeedsOnePass />}
    </>
  );
}
