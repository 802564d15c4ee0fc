// What the last run found in the chosen class: its verdict, or where it diverges from the right search.

import type { AgentReport, CodeFinding } from "../../python/messages";
import { submission } from "../../state/core/state";
import { code } from "../../state/course/code";
import { courseFolder } from "../../state/course/courseFiles";
import { activity, chooseFinding } from "../../state/course/debugging";
import { chosenAgent, chosenFinding, chosenFunction, lastRun } from "../../state/course/findings";
import { mainSearch } from "../../state/search/steps";
import { failureInGame } from "../../state/student/trouble";
import { t } from "../../words";
import { joined } from "../../words/explain";
import { wordEvidence, wordFinding, wordKind } from "../../words/faults";
import { wordReason } from "../../words/unjudged";
import { MarkAClass } from "../classroom/MarkAClass";
import { FilePicker } from "../FilePicker";
import { FailureInGame } from "./FailureInGame";
import { FindingChoice } from "./FindingChoice";
import { FunctionVerdict, OtherAgent } from "./FunctionVerdict";
import { Lines, QuotedLine } from "./LitLines";
import { RunNotes } from "./RunNotes";
import { StandardChoice } from "./StandardChoice";
import { WatchItPlay } from "./WatchItPlay";

const unbroken = (text: string): string => text.replaceAll(" = ", "\u00a0=\u00a0");

/** How often the class is wrong, and what it is shown on. */
function wordExtent({ trees, wrongOn }: AgentReport, { example }: CodeFinding): string {
  const tally = trees > 0 && (wrongOn > 0 ? t.code.wrongOn(wrongOn, trees) : t.code.wrongOnlyInMaze);
  const place = example?.place;
  if (place?.code !== "tree") return joined(tally, place ? t.code.inMaze(place.name, place.turn) : null);
  const ghostsMove = mainSearch.value.children([]).some(({ moves }) => moves > 0);
  return joined(tally, ghostsMove && t.code.onTree(place.ghosts, place.depth));
}

function Divergence({ agent, chosen }: { agent: AgentReport; chosen: CodeFinding }) {
  return (
    <>
      {agent.findings.length > 1 ? (
        <FindingChoice
          label={t.code.divergences}
          findings={agent.findings}
          chosen={chosen}
          name={(finding) => t.code.findingAt(wordKind(finding), finding.lines[0])}
          onChoose={(index) => chooseFinding(lastRun.value?.agent ?? 0, index)}
        />
      ) : (
        <p class="kind">{t.code.findingAt(wordKind(chosen), chosen.lines[0])}</p>
      )}
      <h2 class="found">{unbroken(wordFinding(chosen))}</h2>
      <QuotedLine line={chosen.lines[0]} />
      <p class="evidence">
        {joined(
          ...chosen.evidence.map(wordEvidence).map(unbroken),
          agent.failedTests !== null && t.code.failsTests(agent.failedTests),
          wordExtent(agent, chosen),
        )}{" "}
        {chosen.lines.length > 0 && <Lines lines={chosen.lines} />} <WatchItPlay besideFinding />
      </p>
    </>
  );
}

function Invitation() {
  const isEmpty = code.value === "";
  if (submission.value) return null;
  return (
    <>
      <h2 class="found">{t.code.title}</h2>
      <p class="lead">{joined(isEmpty ? t.code.invitation : !activity.value && t.code.pressRun, t.code.codeIntro)}</p>
      {isEmpty && (
        <div class="row">
          <FilePicker primary label={t.code.openCode} />
          <MarkAClass />
        </div>
      )}
      <p class="aside">
        {joined(t.code.codeStaysHere, courseFolder.value === undefined && t.code.courseAdds, t.ticTacToe.alsoChecked)}
      </p>
    </>
  );
}

function Verdict({ agent }: { agent: AgentReport }) {
  const [{ class: name, verdict, reason, trees, turns }, finding] = [agent, chosenFinding.value];
  const unjudged = reason && t.code.isUnjudged(name) + t.search.space + wordReason(reason);
  if (!finding) {
    const told = unjudged ?? (verdict === "right" ? t.code.isRight(name, trees, turns) : t.code.isUnwritten(name));
    return (
      <>
        <h2 class="found">{told}</h2>
        <WatchItPlay />
      </>
    );
  }
  return (
    <>
      {unjudged && <p>{unjudged}</p>}
      <Divergence agent={agent} chosen={finding} />
    </>
  );
}

function Chosen() {
  if (failureInGame.value) return <FailureInGame {...failureInGame.value} />;
  if (chosenAgent.value) return <Verdict agent={chosenAgent.value} />;
  if (chosenFunction.value) return <FunctionVerdict report={chosenFunction.value} />;
  return lastRun.value?.member ? <OtherAgent name={lastRun.value.member} /> : <Invitation />;
}

export function Verdicts() {
  return (
    <section class="verdicts stack current" aria-live="polite">
      <RunNotes />
      <Chosen />
      {chosenAgent.value && <StandardChoice />}
    </section>
  );
}
