// Turns the facts of a step or a node into a sentence.
import type { Cut, Cutoff, GameInfo, NodeInfo, Search, Step, Turn, Window } from "../engine";
import { writeNumber } from "../engine";
import { t } from ".";

/** The search that is being talked about. */
export interface Telling {
  search: Search;
  kind: GameInfo["kind"];
  cutoff: Cutoff;
  /** A mistaken search proves nothing about true values. */
  mistaken: boolean;
}

export const term = (english: string): string => (Object.hasOwn(t.terms, english) && t.terms[english]) || english;
export const turnName = (turn: Turn): string => term({ max: "MAX", min: "MIN", chance: "Chance" }[turn]);

export function who(kind: Telling["kind"], { turn, agent, name }: Pick<NodeInfo, "turn" | "agent" | "name">): string {
  if (kind === "maze") return agent === 0 ? term("Pacman") : `${term("Ghost")} ${agent}`;
  if (kind === "tictactoe") return turn === "max" ? "X" : "O";
  const role = agent > 1 ? `${turnName(turn)} ${agent}` : turnName(turn);
  return name === null ? role : t.at(role, name.length > 24 ? `${name.slice(0, 24)}…` : name);
}

export function moveTo({ search, kind }: Telling, { path, action, name }: NodeInfo): string {
  const index = path.at(-1) ?? 0;
  const before = kind === "tictactoe" ? search.position(path.slice(0, -1)) : null;
  if (before?.kind === "tictactoe") return t.cellMove(([...before.cells.matchAll(/\./g)][index]?.index ?? 0) + 1);
  const named = kind === "maze" ? term(action ?? "") : (action ?? name)?.slice(0, 24);
  return named ? t.move(named) : t.nthMove(index + 1);
}

const windowText = (window: Window | null): string =>
  window ? t.list([`α = ${writeNumber(window.alpha)}`, `β = ${writeNumber(window.beta)}`]) : "";

/** Sentences joined for reading. Chinese sets a space between its own characters and Latin ones. */
export const joined = (...sentences: (string | false | null)[]): string =>
  sentences
    .filter(Boolean)
    .join(t.space)
    .replace(/(\p{Script=Han})(?=[A-Z\d])|([A-Z\d])(?=\p{Script=Han})/gu, t.space ? "$&" : "$& ");

function cutTest(cutoff: Cutoff, { at, value, comparison, bound }: Cut): string {
  if (cutoff === "update-first")
    return `α = ${writeNumber(at.window?.alpha ?? bound)} ≥ β = ${writeNumber(at.window?.beta ?? bound)}`;
  return `${writeNumber(value)} ${comparison} ${at.turn === "max" ? "β" : "α"} = ${writeNumber(bound)}`;
}

function explainCut(telling: Telling, cut: Cut): string {
  const { at, source } = cut;
  const [cutter, value] = [who(telling.kind, at), writeNumber(cut.value)];
  const outcome = t.skips(cutTest(telling.cutoff, cut), cut.skipped);
  if (!source || telling.mistaken) return t.bareCut(cutter, value) + outcome;
  const deep = source.owner.path.length + 1 < at.path.length;
  const reason = at.turn === "max" ? t.maxCuts : t.minCuts;
  return (
    reason(cutter, value, who(telling.kind, source.owner), writeNumber(cut.bound), moveTo(telling, source.via), deep) +
    outcome
  );
}

function caveat({ mistaken }: Telling, { known, returned, label }: NodeInfo): string {
  return !mistaken && label && (known.low !== returned || known.high !== returned) ? t.truly(label) : "";
}

function clamping({ mistaken }: Telling, { known, returned, label }: NodeInfo): string {
  const outside = returned !== null && (returned < known.low || returned > known.high);
  return outside && !mistaken ? t.clamps(label, writeNumber(returned)) : "";
}

function explainReturn(telling: Telling, step: Step, node: NodeInfo, child: NodeInfo): string[] {
  const [running, isMax] = [writeNumber(node.running ?? 0), node.turn === "max"];
  const taken =
    t.takes(who(telling.kind, node), writeNumber(child.returned ?? 0), moveTo(telling, child)) + caveat(telling, child);
  const isLast = node.steps?.[1] === step.index + 1;
  if (node.turn === "chance") return [taken + (isLast ? t.averages(running) : t.adds)];
  if (!step.improved) return [taken + t.keeps(running)];
  const moved =
    step.tightened && node.window ? `${isMax ? "α" : "β"} = ${writeNumber(node.window[isMax ? "alpha" : "beta"])}` : "";
  const ties = !isLast && !telling.mistaken && node.running === node.window?.[isMax ? "beta" : "alpha"];
  return [taken + t.improves(isMax, moved), ties ? t.tieGoesOn(`v = ${isMax ? "β" : "α"} = ${running}`) : ""];
}

export function explainStep(telling: Telling, step: Step): string {
  const node = step.stack.at(-1) as NodeInfo;
  const mover = who(telling.kind, node);
  if (step.cut) return joined(clamping(telling, step.child as NodeInfo), explainCut(telling, step.cut));
  if (step.child) return joined(...explainReturn(telling, step, node, step.child));
  if (node.path.length === 0 && node.moves === 0) return joined(t.gameOver(node.label));
  if (step.kind === "leaf") {
    const why = node.over ? (telling.kind === "tree" ? "leaf" : "over") : "depth";
    return joined(t.reaches(moveTo(telling, node), why, node.label));
  }
  if (step.index === 0) return joined(t.starts(mover, node.moves));
  if (step.kind === "enter") return joined(t.enters(moveTo(telling, node), mover, node.moves, windowText(node.entry)));
  const { choice, value } = telling.search.result();
  if (choice === null) return joined(t.rootWorth(writeNumber(value)));
  return joined(t.decides(mover, moveTo(telling, telling.search.node([choice])), writeNumber(value)));
}

/** `peeked` is what a peek found there. */
export function explainNode(telling: Telling, node: NodeInfo, peeked: string | undefined): string {
  const mover = who(telling.kind, node);
  const windows = node.entry && t.windows(windowText(node.entry), windowText(node.window));
  if (node.status === "unvisited") return t.nodeUnvisited;
  if (node.status === "pruned") {
    const cut = telling.search.whyPruned(node.path);
    return joined(peeked ? t.nodePeeked(peeked) : t.nodePruned, cut && explainCut(telling, cut));
  }
  if (node.moves === 0) return joined(t.nodeLeaf(node.label));
  if (node.status === "active") return joined(t.nodeActive(mover, node.label), windows);
  return joined(t.nodeDone(mover, writeNumber(node.returned ?? 0)) + caveat(telling, node) + t.fullStop, windows);
}
