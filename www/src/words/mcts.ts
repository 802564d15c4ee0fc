// The words for Monte Carlo tree search.
import type { Scoring } from "../engine";
import { both, count, counted } from "./both";

const judgedInEnglish = (scoring: Scoring): string =>
  scoring.code === "gain" ? `the gain in ${counted(scoring.rounds, "round")}` : "the leaf reached";
const judgedInChinese = (scoring: Scoring): string =>
  scoring.code === "gain" ? ` ${scoring.rounds} 轮内的收益` : "到达的叶节点";

export const mctsWords = {
  playouts: both("Simulations", "模拟次数"),
  exploration: both("Exploration C", "探索常数 C"),
  playoutCount: both(
    (playouts: number) => counted(playouts, "simulation"),
    (playouts) => `${count(playouts)} 次模拟`,
  ),
  movesMade: both(
    (moves: number) => `${counted(moves, "move")} made`,
    (moves) => `共走 ${count(moves)} 步`,
  ),
  loggedPlayouts: both(
    (playouts: number) =>
      `This search is large, so only its first ${count(playouts)} simulations can be stepped through`,
    (playouts) => `搜索太大，无法完整记录：只能逐步查看前 ${count(playouts)} 次模拟`,
  ),
  mctsMapHelp: both(
    "The tree so far. Each node is as wide as its share of the simulations.",
    "目前的树。每个节点的宽度与经过它的模拟次数成正比。",
  ),
  wayDown: both("The selected path", "选择的路径"),
  winsOverVisits: both("wins/visits", "获胜次数/访问次数"),

  begins: both(
    (who: string, playouts: number, scoring: Scoring) =>
      `${who} will build a tree from ${counted(playouts, "random simulation")}${scoring.code === "wins" ? ", with a draw as half a win" : `, each scored from 0 to 1 by ${judgedInEnglish(scoring)}`}. A node shows wins/visits for whoever moved there, and the root for whoever is to move.`,
    (who, playouts, scoring) =>
      `${who}将随机模拟 ${count(playouts)} 次，逐步构建搜索树${scoring.code === "wins" ? "，平局算半胜" : `，每次按${judgedInChinese(scoring)}折算为 0 到 1 胜`}。节点上的“获胜次数/访问次数”属于走到它的一方，根节点的属于当前走棋方。`,
  ),
  meanResult: both(
    (mean: string, scoring: Scoring) =>
      scoring.code === "wins"
        ? `scored ${mean}, with a draw as half a win`
        : `averaged ${mean} out of 1, scored by ${judgedInEnglish(scoring)}`,
    (mean, scoring) =>
      scoring.code === "wins"
        ? `得分率 ${mean}（平局算半胜）`
        : `平均得 ${mean} 分（按${judgedInChinese(scoring)}折算，满分 1）`,
  ),
  selectStep: both(
    (number: number) => `Iteration ${count(number)}. Selection:`,
    (number) => `第 ${count(number)} 次迭代。选择：`,
  ),
  staysAtTheRoot: both(
    "the root has a move that is not yet in the tree, so selection stops there.",
    "根节点还有走法不在树中，所以停在根节点。",
  ),
  takesHighest: both(
    (who: string, move: string, sum: string) => `${who} takes ${move}, as no move has a higher UCB1: ${sum}.`,
    (who, move, sum) => `${who}走${move}，因为没有走法的 UCB1 更高：${sum}。`,
  ),
  isDrawn: both(
    (move: string) => `chance draws ${move}.`,
    (move) => `随机抽到${move}。`,
  ),
  goesFurther: both(
    (moves: number) => `It goes on down the tree for ${counted(moves, "more move")}.`,
    (moves) => `然后沿着树再往下走 ${moves} 步。`,
  ),
  expands: both(
    (who: string, move: string, isDrawn: boolean) =>
      `Expansion: ${isDrawn ? `chance draws ${move}, which is new here` : `${who} has not tried ${move} here`}, so it gets a node.`,
    (who, move, isDrawn) =>
      `扩展：${isDrawn ? `随机抽到的${move}是新的` : `${who}在这里还没试过${move}`}，于是为它添加一个节点。`,
  ),
  addsNothing: both(
    "Expansion: simulations end at this position, so no node is added.",
    "扩展：模拟到这个局面就结束，所以不添加节点。",
  ),
  playsOut: both(
    (moves: number) =>
      moves > 0 ? `Simulation: after ${counted(moves, "random move")},` : "Simulation: no move is left to make, and",
    (moves) => (moves > 0 ? `模拟：随机走 ${moves} 步之后，` : "模拟：已经到了终点，"),
  ),
  playoutWon: both(
    (winner: string | null) => (winner ? `${winner} has won.` : "the game is drawn."),
    (winner) => (winner ? `${winner}获胜。` : "双方战平。"),
  ),
  playoutLeaf: both(
    (value: string, range: string, share: string, first: string) =>
      `the leaf is worth ${value}. ${range && `On the scale ${range} `}${range ? "that" : "That"} is ${share} of a win for ${first}.`,
    (value, range, share, first) =>
      `叶节点的值为 ${value}。${range && `按 ${range} 的范围折算，`}${first}得 ${share} 胜。`,
  ),
  playoutGain: both(
    (gain: string, share: string) => `the evaluation has changed by ${gain}, which counts as ${share} of a win.`,
    (gain, share) => `评估值变化了 ${gain}，折算为 ${share} 胜。`,
  ),
  backsUp: both(
    (nodes: number, who: string, share: string, rest: string | null) =>
      `Backpropagation: each of the ${nodes} nodes on the path gains a visit. Those that count for ${who} add ${share} to their wins, and the others ${rest ?? "their own player’s share"}.`,
    (nodes, who, share, rest) =>
      `反向传播：路径上 ${nodes} 个节点的访问次数各加 1。属于${who}的节点获胜次数加 ${share}，其余的加${rest ? ` ${rest}` : "各自玩家的份额"}。`,
  ),
  choosesMostVisited: both(
    (who: string, move: string, visits: number, playouts: number, result: string) =>
      `${who} chooses ${move}, as no move has more visits: ${count(visits)} of ${counted(playouts, "simulation")} went that way, and ${result}. That is an estimate, not a proof.`,
    (who, move, visits, playouts, result) =>
      `${who}选择${move}，没有别的走法访问得更多：${count(playouts)} 次模拟中有 ${count(visits)} 次走了这里，${result}。这是估计，不是证明。`,
  ),
  estimates: both(
    (playouts: number, result: string, first: string) => `In ${counted(playouts, "simulation")}, ${first} ${result}.`,
    (playouts, result, first) => `在 ${count(playouts)} 次模拟中，${first}${result}。`,
  ),
  nodeScores: both(
    (score: string, who: string, scoring: Scoring) =>
      `Wins/visits here are ${score}, for ${who}, with ${scoring.code === "wins" ? "a draw as half a win" : `each simulation scored from 0 to 1 by ${judgedInEnglish(scoring)}`}.`,
    (score, who, scoring) =>
      `这里的获胜次数/访问次数是 ${score}，属于${who}（${scoring.code === "wins" ? "平局算半胜" : `每次模拟按${judgedInChinese(scoring)}折算为 0 到 1 胜`}）。`,
  ),
  nodeUcb1: both(
    (sum: string) => `Its UCB1 is ${sum}.`,
    (sum) => `它的 UCB1 为 ${sum}。`,
  ),
  notInTheTree: both("This position is not in the tree yet.", "这个局面还不在树中。"),
};
