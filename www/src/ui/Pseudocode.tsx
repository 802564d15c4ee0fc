// The function that is running, its call stack, and its window on a number line.
import { type NodeInfo, type Step, type StepKind, type Window, writeNumber } from "../engine";
import { step } from "../state/steps";
import { scene, world } from "../state/world";
import { t } from "../words";
import { joined, who } from "../words/explain";

/** The innermost calls are the ones that matter. */
const SHOWN_CALLS = 6;

type Line = [text: string, lit: boolean, live?: string];

function lines({ kind, child, tightened }: Step, node: NodeInfo): Line[] {
  const { leaf, each, returns, when } = t.codeWords;
  const { cutoff } = scene.value.options;
  const at = (...kinds: StepKind[]) => kinds.includes(kind);
  const [prunes, isMax, isChance] = [
    world.value.info.agent === "alphabeta",
    node.turn === "max",
    node.turn === "chance",
  ];
  const [pick, own] = isMax ? ["max", "α"] : ["min", "β"];
  const call = `value(c${prunes ? (isChance ? ", −∞, ∞" : ", α, β") : ""})`;
  const v = node.running === null ? undefined : writeNumber(node.running);
  const give = (text: string) =>
    prunes && cutoff === "fail-hard" ? text.replace(/(v|eval\(s\))$/, "clamp($1)") : text;
  const comparison = isMax ? (cutoff === "strict" ? "v > β" : "v ≥ β") : cutoff === "strict" ? "v < α" : "v ≤ α";
  const test: Line = [give(`  ${when} ${cutoff === "update-first" ? "α ≥ β" : comparison}: ${returns} v`), at("cut")];
  const update: Line = [
    `  ${own} ← ${pick}(${own}, v)`,
    tightened,
    node.window ? writeNumber(node.window[isMax ? "alpha" : "beta"]) : "",
  ];
  const pruning = cutoff === "update-first" ? [update, test] : [test, update];
  return [
    [give(leaf), at("leaf"), at("leaf") ? node.label : ""],
    [`v ← ${isChance ? "0" : isMax ? "−∞" : "∞"}`, at("enter")],
    [each, false],
    [`  x ← ${call}`, false, child ? writeNumber(child.returned ?? 0) : ""],
    isChance ? ["  v ← v + p(c) · x", at("return")] : [`  v ← ${pick}(v, x)`, at("return", "cut"), v],
    ...(prunes && !isChance ? pruning : []),
    [give(`${returns} v`), at("done"), at("done") ? v : ""],
  ];
}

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
  const { stack } = step.value;
  const node = stack.at(-1) as NodeInfo;
  const { kind, agent } = world.value.info;
  const shown = (value: number | null | undefined) => (value === null || value === undefined ? "" : writeNumber(value));
  return (
    <>
      <ol class="code" aria-label={t.code}>
        <li>{`value(s${agent === "alphabeta" ? ", α, β" : ""}):  # ${node.moves > 0 ? node.turn.toUpperCase() : t.leaf}`}</li>
        {lines(step.value, node).map(([text, lit, live]) => (
          <li key={text} aria-current={lit ? "step" : undefined}>
            {` ${text}`}
            <b>{live}</b>
          </li>
        ))}
      </ol>
      {node.window && <NumberLine window={node.window} value={node.turn === "chance" ? null : node.running} />}
      <table class="figures">
        <thead>
          <tr>
            {[t.callStack, "v", ...(agent === "alphabeta" ? ["α", "β"] : [])].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {stack.slice(-SHOWN_CALLS).map((call) => (
            <tr key={call.path.length}>
              <td>{`${call.path.length + 1}. ${call.moves > 0 ? joined(who(kind, call)) : t.leaf}`}</td>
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
