// The classes of the last run, each with its verdict.

import type { AgentVerdict } from "../../python/messages";
import { chooseFinding } from "../../state/course/debugging";
import { lastRun } from "../../state/course/findings";
import { t } from "../../words";

const MARKS: Record<AgentVerdict, string> = { right: "✓", wrong: "✗", unwritten: "–", unjudged: "?" };

export function AgentClasses() {
  const run = lastRun.value;
  return (
    run && (
      <fieldset class="agent-classes row wrap" aria-label={t.code.agentClasses}>
        {run.report.agents.map(({ class: name, verdict }, index) => (
          <button
            key={name}
            type="button"
            class="plain"
            aria-pressed={index === run.agent}
            aria-label={`${name}: ${t.code.agentVerdicts[verdict]}`}
            onClick={() => chooseFinding(index)}
          >
            <b class={verdict}>{MARKS[verdict]}</b> {name}
          </button>
        ))}
      </fieldset>
    )
  );
}
