// The words of Compare: its controls, the sentence on how two searches differ, and Growth.
import type { Effort, Influence } from "../engine";
import { both, capitalised, count, counted, countedPlies } from "./both";

/** `amounts` are the two counts as they are written. */
function effortsInEnglish([first, second]: [Effort, Effort], [one, other]: [string, string]): string {
  const noun = ({ code, count }: Effort) => `${code === "nodes" ? "node" : "simulation"}${count === 1 ? "" : "s"}`;
  const verb = ({ code }: Effort) => (code === "nodes" ? "searches" : "runs");
  const start = `${verb(first)} ${one} ${noun(first)}`;
  if (first.code !== second.code) return `the first ${start} and the second ${verb(second)} ${other} ${noun(second)}`;
  return first.count === second.count ? `each ${start}` : `the first ${start} and the second ${other}`;
}

function effortsInChinese([first, second]: [Effort, Effort], [one, other]: [string, string]): string {
  const work = ({ code }: Effort, amount: string) =>
    code === "nodes" ? `搜索了 ${amount} 个节点` : `模拟了 ${amount} 次`;
  if (first.code === second.code && first.count === second.count) return `各${work(first, one)}`;
  return `第一个${work(first, one)}，第二个${work(second, other)}`;
}

export const compareWords = {
  secondSearch: both("Second search", "第二个搜索"),
  against: both(
    (title: string) => `vs ${title}`,
    (title) => `对比：${title}`,
  ),
  stop: both("Stop comparing", "结束对比"),
  trees: both("Two trees", "两棵树"),
  growth: both("Growth", "节点增长"),
  onlyHere: both("◆\u00a0only in this search", "◆\u00a0只在此搜索中生成"),
  correct: both("Correct search", "正确的搜索"),
  mistake: both(
    (name: string) => `Mistake: ${name}`,
    (name) => `错误：${name}`,
  ),
  exploration: both(
    (constant: number) => `C = ${constant}`,
    (constant) => `C = ${constant}`,
  ),
  saidOf: both(
    (title: string) => `${title}: `,
    (title) => `${title}：`,
  ),

  sameMove: both(
    (move: string, value: string | null) => `Both choose ${move}${value ? `, which is worth ${value}` : ""}`,
    (move, value) => `两者都选择${move}${value ? `，倒推值都是 ${value}` : ""}`,
  ),
  sameValue: both(
    (value: string) => `Both find the value ${value}`,
    (value) => `两者的倒推值都是 ${value}`,
  ),
  equalMoves: both(
    (first: string, second: string, value: string) =>
      `The first chooses ${first} and the second ${second}, and both moves are worth ${value}`,
    (first, second, value) => `第一个选择${first}，第二个选择${second}，两个走法的倒推值都是 ${value}`,
  ),
  otherMove: both(
    (first: string, second: string, cause: string | undefined) =>
      `The first chooses ${first}, but the second chooses ${second}${cause ? ` because ${cause}` : ""}`,
    (first, second, cause) => `第一个选择${first}，第二个${cause ? `因为${cause}而` : "却"}选择${second}`,
  ),
  /** Each is said of the second search. */
  causes: both<Record<Influence, string | undefined>>(
    {
      deeper: "it looks deeper",
      shallower: "it does not look as deep",
      evaluation: "it has another evaluation function",
      averages: "it expects random replies",
      minimises: "it expects the best replies",
      moreSimulations: "it runs more simulations",
      fewerSimulations: "it runs fewer simulations",
      exploration: "it has another exploration constant",
      mistake: "of its mistake",
      order: "it tries the moves in another order",
      chance: undefined,
    },
    {
      deeper: "搜得更深",
      shallower: "搜得更浅",
      evaluation: "用了另一个评估函数",
      averages: "假定对手随机应对",
      minimises: "假定对手总走最佳应对",
      moreSimulations: "模拟次数更多",
      fewerSimulations: "模拟次数更少",
      exploration: "探索常数不同",
      mistake: "含有错误",
      order: "尝试走法的顺序不同",
      chance: undefined,
    },
  ),
  wrongValue: both(
    (move: string | null, returned: string, right: string) =>
      `${move ? `Both choose ${move}, but the` : "The"} second returns ${returned} where the correct value is ${right}`,
    (move, returned, right) =>
      `${move ? `两者都选择${move}，但` : ""}第二个返回 ${returned}，而正确的倒推值是 ${right}`,
  ),
  efforts: both(effortsInEnglish, effortsInChinese),
  summary: both(
    (outcome: string | null, efforts: string) => (outcome ? `${outcome}; ${efforts}.` : `${capitalised(efforts)}.`),
    (outcome, efforts) => (outcome ? `${outcome}；${efforts}。` : `${efforts}。`),
  ),

  growthTitle: both("How the search grows with its depth", "节点数随深度的增长"),
  nodesAxis: both("nodes, on a log scale", "节点数（对数刻度）"),
  pliesAxis: both("depth in plies", "深度（层）"),
  nodesAtDepth: both(
    (depth: number) => `Nodes at ${countedPlies(depth)}`,
    (depth) => `深度为 ${depth} 层时的节点数`,
  ),
  atDepth: both(
    (depth: number) => `at ${countedPlies(depth)}`,
    (depth) => `${depth} 层时`,
  ),
  ordered: both(
    (order: string) => `α-β, ${order}`,
    (order) => `α-β，${order}`,
  ),
  branching: both(
    (factor: number, depth: number, nodes: number) =>
      `b\u00a0=\u00a0${factor} is the effective branching factor, measured from this tree: ${counted(nodes, "node")} in ${countedPlies(depth)}.`,
    (factor, depth, nodes) =>
      `b\u00a0=\u00a0${factor} 是从这棵树测得的有效分支因子：${depth} 层共 ${count(nodes)} 个节点。`,
  ),
  orderingIsFree: both("The work of ordering the moves is not counted.", "走法排序本身的开销不计在内。"),
  countsAllPasses: both("Iterative deepening counts all its passes.", "迭代加深计入各遍的全部节点。"),
  countsItsTree: both(
    "Monte Carlo search counts its tree down to each depth, without the simulations’ moves.",
    "蒙特卡洛搜索计入它的树在各深度以内的节点，不含模拟中的走法。",
  ),
  nothingGrows: both("The game is over, so there is nothing to search.", "游戏已结束，无需搜索。"),
};
