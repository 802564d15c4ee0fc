// What Rust finds in the student's code. It has the English; the Chinese is here.
import type {
  CodeAction,
  CodeEvidence,
  CodeFault,
  CodeFinding,
  CodeMessage,
  CodeReplay,
  FaultKind,
  ValueSource,
  Worded,
} from "../python/messages";
import { inLanguage, type Wordings, worded } from "./both";
import { CRASH_REASONS } from "./crashes";
import { GAMES } from "./games";
import { t } from "./index";

const KINDS: Record<FaultKind, string> = {
  crash: "崩溃",
  "wrong state": "用错状态",
  "too deep": "搜索过深",
  "too shallow": "搜索过浅",
  "leaf not evaluated": "叶节点未评估",
  "child skipped": "漏掉子节点",
  "cut missed": "漏掉剪枝",
  "wrong window": "α/β 传递错误",
  "wrong value": "值错误",
  "wrong move": "走法错误",
  "wrong agent index": "智能体编号错误",
};

const VALUE_SOURCES: Record<ValueSource, string> = {
  leaf: "即该状态的得分",
  max: "即子节点返回的最大值",
  min: "即子节点返回的最小值",
  chance: "即各子节点值的平均",
};

/** A maze's moves, and its nodes, which are named by the moves to them. */
const named = (name: string): string =>
  name === "root" ? "根节点" : name.replace(/\b(North|South|East|West|Stop)\b/g, (move) => GAMES.maze.move(move));

const left = (returned: string | null): string => (returned === null ? "就继续了" : `就返回了 ${returned}`);

const FAULTS: Wordings<CodeFault> = {
  crashes: ({ why }) => worded(CRASH_REASONS, why),
  usesOtherState: ({ method, state }) => `对 ${named(state)} 的状态调用了 ${method}()，而不是对本节点的状态`,
  passesOtherState: ({ function: name, state, successor }) =>
    `传给 ${name}() 的是 ${named(state)} 的状态，而不是后继${successor ? ` ${named(successor)}` : ""}`,
  tooDeep: ({ child }) => `仍继续生成了 ${named(child)}`,
  tooShallow: ({ plies, expected }) => `只搜索了 ${plies} 层就评估了尚未结束的对局，而深度要求搜索 ${expected} 层`,
  notEvaluated: ({ returned }) => `没有评估它${left(returned)}`,
  skips: ({ child, returned, tie }) =>
    `没有搜索 ${named(child)} ${left(returned)}${tie ? `。正确的搜索会继续，因为它的值只是等于 ${tie}。多数教材在此剪枝，但 CS188 的作业不剪` : ""}`,
  passesOver: ({ child, skipped }) => `先生成了 ${named(child)}，而 ${named(skipped)} 排在它前面`,
  cutsTooLate: ({ child, value, bound, isMax }) =>
    `生成了 ${named(child)}。正确的搜索在它之前就剪枝了，因为 ${value} ${isMax ? "> β" : "< α"} = ${bound}`,
  generatesAhead: ({ child, before }) =>
    `在搜索 ${named(before)} 之前就生成了 ${named(child)}。正确的搜索会剪枝，不会生成它`,
  wrongWindow: ({ name, passed, symbol, right, isRoot }) =>
    `传入了 ${name} = ${passed}，而${isRoot ? `根节点的 ${symbol} 应为` : `正确的搜索中 ${symbol} =`} ${right}`,
  ownEvaluation: ({ function: name, attribute }) =>
    `直接调用了 ${name}()。这里应当调用 self.${attribute}，在自动评分器中它就是得分`,
  wrongValue: ({ returned, right, source }) => `返回了 ${returned}。正确的搜索返回 ${right}，${VALUE_SOURCES[source]}`,
  noMove: ({ returned, right }) => `返回了 ${returned}，它不是这里的任何一个走法。最佳走法是 ${named(right)}`,
  wrongMove: ({ played, worth, right, rightWorth }) =>
    `选择了值为 ${worth} 的 ${named(played)}，而 ${named(right)} 的值是 ${rightWorth}`,
  laterOfEquals: ({ played, right }) => `选择了 ${played}。它和 ${right} 一样好，但课程的这个测试要求选靠前的那个`,
  wrongIndex: ({ method, passed, right }) =>
    `传给 ${method}() 的${passed === null ? "不是编号" : `编号是 ${passed}`}，而此时轮到 ${right} 号智能体。树不理会编号，但在迷宫中编号决定谁走`,
  untraced: ({ repeats }) =>
    repeats ? "在一次运行中出了错，但无法追踪到具体的行" : "出过一次错，但再给它同一局面时没有出错",
};

function aboutTheNode(fault: CodeFault): string {
  if ("isOver" in fault && fault.isOver) return "（对局已结束）";
  if (fault.code === "tooDeep") return `（已到达深度限制 ${fault.depth}）`;
  return fault.code === "notEvaluated" ? "（已到达深度限制）" : "";
}

function message({ node, line, fault, lacksReturn }: CodeMessage): string {
  const place = node === null ? "" : `在 ${named(node)} 处${aboutTheNode(fault)}，`;
  const ending = lacksReturn ? `${lacksReturn}() 在这里结束，没有执行 return 语句。` : "";
  return `${place}${line === null ? "代码" : `第 ${line} 行`}${worded(FAULTS, fault)}。${ending}`;
}

const ACTIONS: Wordings<CodeAction> = {
  starts: ({ function: name, node }) => `${name}() 要为 ${named(node)} 选一个走法。`,
  calls: ({ line, function: name, node }) => `第 ${line} 行对 ${named(node)} 调用 ${name}()。`,
  reaches: ({ line, node }) => `第 ${line} 行转到 ${named(node)}。`,
  evaluates: ({ line, node, value }) => `第 ${line} 行评估 ${named(node)}：${value}。`,
  returns: ({ line, node, returned }) => `在 ${named(node)} 处，第 ${line} 行返回 ${returned}。`,
  leaves: ({ node }) => `代码处理完了 ${named(node)}。`,
};

const EVIDENCE: Wordings<CodeEvidence> = {
  call: ({ call }) => `这次调用是 ${call}。`,
  condition: ({ line, value, holds }) =>
    `第 ${line} 行的条件值为 ${value}${holds === null ? "" : `，按${holds ? "真" : "假"}处理`}。`,
  bound: ({ name, passed, symbol, right }) => `它收到的 ${name} = ${passed}，而正确的搜索中 ${symbol} = ${right}。`,
};

export const wordKind = ({ kind }: { kind: FaultKind }): string => inLanguage({ en: kind, zh: KINDS[kind] });
export const wordEvidence = ({ english, facts }: Worded<CodeEvidence>): string =>
  inLanguage({ en: english, zh: worded(EVIDENCE, facts) });
export const wordFinding = ({ message: { english, facts } }: CodeFinding): string =>
  inLanguage({ en: english, zh: message(facts) });

export function wordCodeStep({ steps, step, isCutShort }: CodeReplay, index: number): string {
  const { action, line } = steps[index] ?? {};
  const sentence = action ? inLanguage({ en: action.english, zh: worded(ACTIONS, action.facts) }) : "";
  if (index !== step) return isCutShort && index >= steps.length - 1 ? t.code.ranOn : sentence;
  // A step of the tree spans several lines, and its sentence names only one.
  const isElsewhere = line && action && !("line" in action.facts && action.facts.line === line);
  return sentence + t.search.space + (isElsewhere ? t.code.goesWrongAt(line) : t.code.goesWrongHere);
}
