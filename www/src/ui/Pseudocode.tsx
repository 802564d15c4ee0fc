// The function that is running, its call stack, and its window on a number line.
import { listing, type NodeInfo, type Window, writeNumber } from "../engine";
import { mainSearch, step } from "../state/steps";
import { world } from "../state/world";
import { t } from "../words";
import { joined, wordStatement } from "../words/explain";
import { GAMES } from "../words/games";

/** The innermost calls are the ones that matter. */
const SHOWN_CALLS = 6;
/** Narrow, so that the longest line fits the side panel. */
const INDENTS = ["", " ", "   "];

function NumberLine({ window: { alpha, beta }, value }: { window: Window; value: number | null }) {
  // Only the order matters, and even spacing keeps near values apart.
  const marks = [...new Set([-Infinity, alpha, beta, value ?? alpha, Infinity])].sort((a, b) => a - b);
  const x = (mark: number) => 24 + (marks.indexOf(mark) / (marks.length - 1)) * 252;
  const names = (mark: number) =>
    [mark === alpha && "α", mark === value && "v", mark === beta && "β"].filter(Boolean).join("=");
  return (
    <svg
      class="plot line"
      viewBox="0 0 300 50"
      role="img"
      aria-label={marks.map((mark) => `${names(mark)} ${writeNumber(mark)}`).join(", ")}
    >
      <line x1={24} x2={276} y1={25} y2={25} />
      {alpha <= beta && <rect x={x(alpha) - 1} y={20} width={x(beta) - x(alpha) + 2} height={10} />}
      {marks.map((mark) => (
        <g key={mark} text-anchor="middle">
          <text x={x(mark)} y={13}>
            {names(mark)}
          </text>
          <circle cx={x(mark)} cy={25} r={mark === value ? 5 : 2} />
          <text x={x(mark)} y={47}>
            {writeNumber(mark)}
          </text>
        </g>
      ))}
    </svg>
  );
}

export function Pseudocode() {
  const { index, stack } = step.value;
  const node = stack.at(-1) as NodeInfo;
  const { kind } = world.value.info;
  const shown = (value: number | null | undefined) => (value === null || value === undefined ? "" : writeNumber(value));
  return (
    <>
      <ol class="code" aria-label={t.code}>
        {listing(mainSearch.value, index).map(({ statement, indent, lit, live }, line) => (
          <li key={line} aria-current={lit ? "step" : undefined}>
            {INDENTS[indent] + wordStatement(statement)}
            <b>{live}</b>
          </li>
        ))}
      </ol>
      {node.window && <NumberLine window={node.window} value={node.turn === "chance" ? null : node.running} />}
      <table class="figures">
        <thead>
          <tr>
            {[t.callStack, "v", ...(node.window ? ["α", "β"] : [])].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {stack.slice(-SHOWN_CALLS).map((call) => (
            <tr key={call.path.length}>
              <td>{`${call.path.length + 1}. ${call.moves > 0 ? joined(GAMES[kind].who(call)) : t.leaf}`}</td>
              <td>{call.moves > 0 ? call.turn !== "chance" && shown(call.running) : call.label}</td>
              {call.window && <td>{shown(call.window.alpha)}</td>}
              {call.window && <td>{shown(call.window.beta)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
