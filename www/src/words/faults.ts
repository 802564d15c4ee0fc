// What Rust finds in the student's code. It has the English; the Chinese is here.
import type { CodeFault, CodeMessage, Doing, FaultKind, Finding, Replay, Stop, Worth } from "../python/messages";
import { inLanguage, type Wordings, worded } from "./both";
import { GAMES } from "./games";
import { t } from "./index";

/** Each kind's name, and the idea behind it. */
const KINDS: Record<FaultKind, [string, string]> = {
  crash: ["崩溃", "运行中止就给不出走法；修好之前，它还可能掩盖其他错误。"],
  "wrong state": ["用错状态", "每次调用代表一个局面。它只询问这个局面，并把各自的后继交给每个子节点。"],
  "too deep": ["搜索过深", "深度的单位是一轮：吃豆人先走，然后每个幽灵各走一步。最后一轮结束后就该评估。"],
  "too shallow": ["搜索过浅", "深度的单位是一轮：吃豆人先走，然后每个幽灵各走一步。只有已结束的对局才提前评估。"],
  "leaf not evaluated": [
    "叶节点未评估",
    "已胜或已负的局面在任何深度、轮到任何一方时都是叶节点，它的值就是它的评估值。",
  ],
  "child skipped": ["漏掉子节点", "节点按给定顺序尝试每个走法。只有 α-β 可以提前停止，而且在本课程中相等时不剪枝。"],
  "cut missed": ["漏掉剪枝", "节点的值一旦越过上层传来的界，其余走法就无关紧要，不应再生成。"],
  "wrong window": [
    "α/β 传递错误",
    "α 是到达该节点的路上吃豆人已确保的最高值，β 是幽灵已确保的最低值。根节点也算在内。",
  ],
  "wrong value": [
    "值错误",
    "叶节点的值是它的得分；吃豆人节点取子节点的最大值；幽灵节点取最小值，在期望最大搜索中则取全部子节点的平均值。",
  ],
  "wrong move": ["走法错误", "根节点给出的是通向最佳子节点的走法，而不是那个子节点的值。"],
  "wrong agent index": [
    "智能体编号错误",
    "智能体从吃豆人（0 号）起依次行动。课程的树不理会编号，但在迷宫中它决定谁走。",
  ],
};

const WORTHS: Record<Worth, string> = {
  leaf: "即该状态的得分",
  max: "即子节点返回的最大值",
  min: "即子节点返回的最小值",
  chance: "即各子节点值的平均",
};

const STOPS: Wordings<Stop> = {
  raised: ({ error }) => `抛出了 ${error}`,
  notOnTrees: ({ name }) =>
    `使用了状态的“${name}”。自动评分器的树状态只有 getLegalActions、generateSuccessor、getNumAgents、isWin、isLose 和 getScore`,
  syntax: ({ error }) => `有语法错误：${error}`,
  python2: ({ error }) => `是 Python 2 的写法，而这里运行的是 Python 3：${error}`,
  endless: () => "仍在运行，步数已远超搜索这棵树所需",
  recursion: () => "不断递归，直到 Python 抛出 RecursionError",
  memory: () => "耗尽了内存",
  printing: () => "打印了数百万个字符",
  input: () => "在等待输入，而这里和自动评分器中都没有人能输入",
  exit: () => "调用了 exit()",
  missing: ({ name }) => `用到了“${name}”，而这里没有它，所以无法检验这个搜索`,
  notDefined: () => "还没有返回，就执行到了框架中的 raiseNotDefined()",
  noGetAction: () => "在这个类中没有 getAction 方法，而游戏调用的正是它",
  outOfTime: ({ seconds }) => `没有在 ${seconds} 秒内结束`,
  died: () => "使 Python 本身崩溃了",
};

/** A maze's moves, and its nodes, which are named by the moves to them. */
const named = (name: string): string =>
  name === "root" ? "根节点" : name.replace(/\b(North|South|East|West|Stop)\b/g, (move) => GAMES.maze.move(move));

const left = (returned: string | null): string => (returned === null ? "就继续了" : `就返回了 ${returned}`);

const FAULTS: Wordings<CodeFault> = {
  stops: ({ why }) => worded(STOPS, why),
  usesOtherState: ({ method, state }) => `对 ${named(state)} 的状态调用了 ${method}()，而不是对本节点的状态`,
  passesOtherState: ({ function: name, state, successor }) =>
    `传给 ${name}() 的是 ${named(state)} 的状态，而不是后继${successor ? ` ${named(successor)}` : ""}`,
  tooDeep: ({ child }) => `仍继续生成了 ${named(child)}`,
  tooShallow: ({ plies, due }) => `只走了 ${plies} 步就评估了局面，而深度要求走 ${due} 步`,
  notEvaluated: ({ returned }) => `没有评估它${left(returned)}`,
  skips: ({ child, returned, tie }) =>
    `没有搜索 ${named(child)} ${left(returned)}${tie ? `。正确的搜索会继续，因为它的值只是等于 ${tie}` : ""}`,
  passesOver: ({ child, skipped }) => `先生成了 ${named(child)}，而 ${named(skipped)} 排在它前面`,
  cutsTooLate: ({ child, value, bound, isMax }) =>
    `生成了 ${named(child)}。正确的搜索在它之前就剪枝了，因为 ${value} ${isMax ? "> β" : "< α"} = ${bound}`,
  generatesAhead: ({ child, before }) =>
    `在搜索 ${named(before)} 之前就生成了 ${named(child)}。正确的搜索会剪枝，不会生成它`,
  wrongWindow: ({ name, passed, symbol, right }) => `传入了 ${name} = ${passed}，而正确的搜索中 ${symbol} = ${right}`,
  wrongValue: ({ returned, right, mover }) => `返回了 ${returned}。正确的搜索返回 ${right}，${WORTHS[mover]}`,
  noMove: ({ returned, right }) => `返回了 ${returned}，它不是这里的任何一个走法。最佳走法是 ${named(right)}`,
  wrongMove: ({ played, worth, right, rightWorth }) =>
    `选择了值为 ${worth} 的 ${named(played)}，而 ${named(right)} 的值是 ${rightWorth}`,
  laterOfEquals: ({ played, right }) => `选择了 ${played}。它和 ${right} 一样好，但课程的这个测试要求选靠前的那个`,
  wrongIndex: ({ method, passed, right }) =>
    `传给 ${method}() 的${passed === null ? "不是编号" : `编号是 ${passed}`}，而此时轮到 ${right} 号智能体`,
  unfollowed: ({ repeats }) =>
    repeats ? "在一次运行中出了错，但无法追踪到具体的行" : "出过一次错，但再给它同一局面时没有出错",
};

function aboutTheNode(fault: CodeFault): string {
  if ("isOver" in fault && fault.isOver) return "（对局已结束）";
  if (fault.code === "tooDeep") return `（深度 ${fault.depth} 已用完）`;
  return fault.code === "notEvaluated" ? "（深度已用完）" : "";
}

function message({ node, line, fault, lacksReturn }: CodeMessage): string {
  const place = node === null ? "" : `在 ${named(node)} 处${aboutTheNode(fault)}，`;
  const ending = lacksReturn ? "函数在这里结束，没有执行 return 语句。" : "";
  return `${place}${line === null ? "代码" : `第 ${line} 行`}${worded(FAULTS, fault)}。${ending}`;
}

const DOINGS: Wordings<Doing> = {
  starts: ({ function: name, node }) => `${name}() 要为 ${named(node)} 选一个走法。`,
  calls: ({ line, function: name, node }) => `第 ${line} 行对 ${named(node)} 调用 ${name}()。`,
  reaches: ({ line, node }) => `第 ${line} 行转到 ${named(node)}。`,
  evaluates: ({ line, node, value }) => `第 ${line} 行评估 ${named(node)}：${value}。`,
  returns: ({ line, node, returned }) => `在 ${named(node)} 处，第 ${line} 行返回 ${returned}。`,
  leaves: ({ node }) => `代码处理完了 ${named(node)}。`,
};

export const wordKind = ({ kind }: Finding): string => inLanguage({ en: kind.facts, zh: KINDS[kind.facts][0] });
export const wordIdea = ({ kind }: Finding): string => inLanguage({ en: kind.english, zh: KINDS[kind.facts][1] });
export const wordFinding = ({ message: { english, facts } }: Finding): string =>
  inLanguage({ en: english, zh: message(facts) });

export function wordCodeStep({ steps, step }: Replay, index: number): string {
  const { said, line } = steps[index] ?? {};
  const doing = said ? inLanguage({ en: said.english, zh: worded(DOINGS, said.facts) }) : "";
  if (index !== step) return doing;
  // A step of the tree spans several lines, and its sentence names only one.
  const isElsewhere = line && said && !("line" in said.facts && said.facts.line === line);
  return doing + t.space + (isElsewhere ? t.goesWrongAt(line) : t.goesWrongHere);
}
