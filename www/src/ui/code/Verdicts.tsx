// What the last run found: a verdict for each class, and the departures of the chosen one.

import type { AgentReport, AgentVerdict, CodeFinding } from "../../python/messages";
import { session } from "../../state/core/session";
import { code } from "../../state/course/code";
import { courseFolder } from "../../state/course/courseFiles";
import { activity, chooseFinding, isEditedSinceRun, trouble } from "../../state/course/debugging";
import { chosenAgent, chosenFinding, lastRun } from "../../state/course/findings";
import { t } from "../../words";
import { joined } from "../../words/explain";
import { wordEvidence, wordFinding, wordKind } from "../../words/faults";
import { wordNote, wordReason } from "../../words/unjudged";
import { FilePicker } from "../FilePicker";
import { GradersOutput } from "./GradersOutput";
import { askedLine } from "./lines";

const MARKS: Record<AgentVerdict, string> = { right: "✓", wrong: "✗", unwritten: "–", unjudged: "?" };

function Classes({ agents }: { agents: AgentReport[] }) {
  return (
    <fieldset class="tabs" aria-label={t.code.agentClasses}>
      {agents.map(({ class: name, verdict }, index) => (
        <button
          key={name}
          type="button"
          aria-pressed={index === lastRun.value?.agent}
          aria-label={`${name}: ${t.code.agentVerdicts[verdict]}`}
          onClick={() => chooseFinding(index)}
        >
          <b class={verdict}>{MARKS[verdict]}</b> {name}
        </button>
      ))}
    </fieldset>
  );
}

function Lines({ finding }: { finding: CodeFinding }) {
  const ask = (line: number) => () => {
    askedLine.value = { line };
  };
  return (
    <span class="lines">
      {t.code.litLines(finding.lines.length)}
      {finding.lines
        .toSorted((a, b) => a - b)
        .map((line) => (
          <button key={line} type="button" aria-label={t.code.goToLine(line)} onClick={ask(line)}>
            {line}
          </button>
        ))}
    </span>
  );
}

const unbroken = (text: string): string => text.replaceAll(" = ", "\u00a0=\u00a0");

function Departures({ agent, chosen }: { agent: AgentReport; chosen: CodeFinding }) {
  return (
    <>
      <fieldset class="row wrap departures" aria-label={t.code.departures}>
        {agent.findings.map((finding, index) => (
          <button
            key={index}
            type="button"
            aria-pressed={finding === chosen}
            onClick={() => chooseFinding(lastRun.value?.agent ?? 0, index)}
          >
            {t.code.findingAt(wordKind(finding), finding.lines[0])}
          </button>
        ))}
      </fieldset>
      <p class="found">{unbroken(wordFinding(chosen))}</p>
      <p class="evidence">
        {joined(
          ...chosen.evidence.map(wordEvidence).map(unbroken),
          agent.failedTests !== null && t.code.failsTests(agent.failedTests),
        )}{" "}
        {chosen.lines.length > 0 && <Lines finding={chosen} />}
      </p>
    </>
  );
}

function tally({ verdict, trees, wrongOn }: AgentReport): string {
  if (verdict !== "wrong" || trees === 0) return "";
  return wrongOn > 0 ? t.code.wrongOn(wrongOn, trees) : t.code.wrongOnlyInMaze;
}

function Status() {
  const agent = chosenAgent.value;
  if (activity.value) {
    return (
      <p class="row aside status">
        <progress aria-label={t.frame.working} /> {t.code.activities[activity.value]}
      </p>
    );
  }
  if (isEditedSinceRun.value) return <p class="aside status">{t.code.editedSinceRun}</p>;
  return <p class="aside status tally">{agent && tally(agent)}</p>;
}

function Result() {
  const [report, agent, finding] = [lastRun.value?.report, chosenAgent.value, chosenFinding.value];
  if (!report || !agent) {
    return <p class="found">{t.code.codeIntro + t.search.space + t.code.codeStaysHere}</p>;
  }
  const { class: name, verdict, reason, trees, turns } = agent;
  if (finding) {
    return (
      <>
        {reason && <p>{t.code.isUnjudged(name) + t.search.space + wordReason(reason)}</p>}
        <Departures agent={agent} chosen={finding} />
      </>
    );
  }
  if (reason) return <p class="found">{t.code.isUnjudged(name) + t.search.space + wordReason(reason)}</p>;
  return <p class="found">{verdict === "right" ? t.code.isRight(name, trees, turns) : t.code.isUnwritten(name)}</p>;
}

export function Verdicts() {
  const report = lastRun.value?.report;
  return (
    <section class={`card verdicts stack current ${session.value.finding ? "brief" : ""}`} aria-live="polite">
      {report?.notes.map((note) => (
        <p key={note.english} class="file-note">
          {wordNote(note)}
        </p>
      ))}
      <div class="row wrap">
        {report && <Classes agents={report.agents} />}
        <Status />
      </div>
      {trouble.value && (
        <p role="alert" class="problem">
          {t.code.pythonTroubles[trouble.value]}
        </p>
      )}
      <Result />
      {!session.value.finding && (
        <div class="row wrap">
          {code.value === "" && <FilePicker label={t.code.openCode} />}
          {courseFolder.value === undefined && <p class="aside">{t.code.courseAdds}</p>}
        </div>
      )}
      <GradersOutput />
    </section>
  );
}
