// What Compare says: at the end how the two searches differ, and before that what they are doing.
import { type Comparison, type GameKind, orRefusal } from "../../engine";
import { session } from "../../state/core/session";
import { comparison, titleOf } from "../../state/search/comparison";
import { told } from "../../state/search/narrated";
import { explainNode, explainStepInParts, type Which } from "../../state/search/searches";
import { drawnScene } from "../../state/search/shown";
import { lastStep, rivalStep, step, stepIndex } from "../../state/search/steps";
import { explainSelected } from "../../state/search/unknowns";
import { t } from "../../words";
import { wordMistake } from "../../words/course";
import { joined } from "../../words/explain";
import { asText, type Part } from "../../words/parts";
import { Sentence } from "../footer/StepFooter";
import { summaryPieces } from "./summary";

export function Summary({ of: found, kind }: { of: Comparison; kind: GameKind }) {
  const pieces = summaryPieces(found, kind);
  const { mistakes } = found.settings[1];
  return (
    <>
      <p class="summary">{pieces.map((piece, index) => (index % 2 ? <b key={index}>{piece}</b> : piece))}</p>
      {mistakes.length > 0 && <p class="aside">{joined(...mistakes.map(wordMistake))}</p>}
    </>
  );
}

/** A search of another depth may lack the selected node, and then says nothing of it. */
function aboutSelected(): [Which, Part[]][] {
  const path = drawnScene.value.view.selected;
  const steps = { main: step.value, rival: rivalStep.value };
  return (["main", "rival"] as const).flatMap((which): [Which, Part[]][] => {
    const index = steps[which]?.index;
    const [text] = path && index !== undefined ? orRefusal(() => explainNode(which, path, index)) : [];
    return text ? [[which, [which === "main" ? joined(explainSelected(), text) : text]]] : [];
  });
}

export function Narration() {
  let said = aboutSelected();
  if (said.length === 0) {
    if (comparison.value && stepIndex.value === lastStep.value)
      return <Summary of={comparison.value} kind={session.value.info.kind} />;
    said = told.value.map(({ which, step }) => [which, explainStepInParts(which, step.index)]);
  }
  const [first, second] = said;
  if (first && (!comparison.value || (second && asText(first[1]) === asText(second[1]))))
    return <Sentence parts={first[1]} />;
  return (
    <>
      {said.map(([which, parts]) => (
        <div key={which} class="said-of">
          <b>{t.compare.saidOf(titleOf(which))}</b>
          <Sentence parts={parts} />
        </div>
      ))}
    </>
  );
}
