import { practise } from "../../state/sheet";
import { seek } from "../../state/steps";
import { scene } from "../../state/world";
import { t } from "../../words";
import { Tabs } from "../fields";
import { Generate } from "./Generate";
import { Predict } from "./Predict";
import { Solve } from "./Solve";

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
      <Task />
    </>
  );
}
