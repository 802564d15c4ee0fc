// The search's functions with the lines that run, its window on a number line, and its call stack.

import { useEffect, useRef } from "preact/hooks";
import { type NodeInfo, pseudocode, type Window, writeNumbers } from "../../engine";
import { session } from "../../state/core/session";
import { mainCan } from "../../state/search/shown";
import { mainSearch, step } from "../../state/search/steps";
import { t } from "../../words";
import { joined, wordStatement } from "../../words/explain";
import { GAMES } from "../../words/games";
import { useFitting } from "../lessons/fitting";

/** The innermost calls are the ones that matter. */
const SHOWN_CALLS = 4;

function NumberLine({ window: { alpha, beta }, value }: { window: Window; value: number | null }) {
  // Only the order matters, and even spacing keeps near values apart.
  const marks = [...new Set([-Infinity, alpha, beta, value ?? alpha, Infinity])].sort((a, b) => a - b);
  const texts = writeNumbers(mainSearch.value, Float64Array.from(marks));
  const x = (mark: number) => 24 + (marks.indexOf(mark) / (marks.length - 1)) * 252;
  const names = (mark: number) =>
    [mark === alpha && "α", mark === value && "v", mark === beta && "β"].filter(Boolean).join("=");
  return (
    <svg
      class="plot line"
      viewBox="0 0 300 50"
      role="img"
      aria-label={marks.map((mark, index) => `${names(mark)} ${texts[index]}`).join(", ")}
    >
      <line x1={24} x2={276} y1={25} y2={25} />
      {alpha <= beta && <rect x={x(alpha) - 1} y={20} width={x(beta) - x(alpha) + 2} height={10} />}
      {marks.map((mark, index) => (
        <g key={mark} text-anchor="middle">
          <text x={x(mark)} y={13}>
            {names(mark)}
          </text>
          <circle cx={x(mark)} cy={25} r={mark === value ? 5 : 2} />
          <text x={x(mark)} y={47}>
            {texts[index]}
          </text>
        </g>
      ))}
    </svg>
  );
}

export function Pseudocode() {
  const { index, stack } = step.value;
  const node = stack.at(-1) as NodeInfo;
  const { kind } = session.value.info;
  const samples = mainCan.value.hasPlayouts;
  const calls = stack.slice(-SHOWN_CALLS);
  const numbers = calls.flatMap(({ running, window }) => [running ?? 0, window?.alpha ?? 0, window?.beta ?? 0]);
  const texts = writeNumbers(mainSearch.value, Float64Array.from(numbers));
  const shown = (value: number | null) => (value === null ? "" : texts[numbers.indexOf(value)]);
  const code = useRef<HTMLOListElement>(null);
  useFitting(code, mainSearch.value);
  useEffect(() => {
    const list = code.current as HTMLOListElement;
    const lit = Array.from(list.querySelectorAll<HTMLElement>("[aria-current]"), ({ offsetTop }) => offsetTop);
    // `scrollIntoView` would scroll the page, and a course's page around it.
    list.scrollTop = (Math.min(...lit) + Math.max(...lit) - list.clientHeight) / 2 + 8;
  }, [index]);
  return (
    <section class="card listing" aria-label={t.search.code}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, which the keyboard must be able to do */}
      <ol class="code" ref={code} tabIndex={0}>
        {pseudocode(mainSearch.value, index).map(({ statement, indent, lit, live }, line) => (
          <li key={line} class={`indent-${indent}`} aria-current={lit ? "step" : undefined}>
            {wordStatement(statement)}
            <b>{live}</b>
          </li>
        ))}
      </ol>
      {node.window && <NumberLine window={node.window} value={node.turn === "chance" ? null : node.running} />}
      <div class="calls">
        <table class="figures">
          <thead>
            <tr>
              {[
                samples ? t.mcts.wayDown : t.search.callStack,
                samples ? t.mcts.winsOverVisits : session.value.source.hasSeveralPlayers ? "v[i]" : "v",
                ...(node.window ? ["α", "β"] : []),
              ].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {calls.map((call) => (
              <tr key={call.path.length}>
                <td>{`${call.path.length + 1}. ${call.moves > 0 ? joined(GAMES[kind].who(call)) : t.search.leaf}`}</td>
                <td>{call.moves > 0 && !samples ? call.turn !== "chance" && shown(call.running) : call.label}</td>
                {call.window && <td>{shown(call.window.alpha)}</td>}
                {call.window && <td>{shown(call.window.beta)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
