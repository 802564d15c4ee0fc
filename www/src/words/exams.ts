// Unknowns, bounds and several players.
import type { AnswerSet, Ask, BoundedAverage, CutReason, QuestionKind, SearchName } from "../engine";
import { both, count } from "./both";

const leaves = (number: number): string => `${count(number)} ${number === 1 ? "leaf" : "leaves"}`;

const VERBS: Record<QuestionKind, string> = { pruned: "剪掉", chosen: "选中" };

export const examWords = {
  searchNames: both<Record<SearchName, string>>(
    {
      expectimax: "Expectimax",
      expectiminimax: "Expectiminimax",
      prunedExpectiminimax: "Expectiminimax, α-β",
      star1Expectiminimax: "Expectiminimax, Star1",
      star1: "Alpha-beta, Star1",
      maxN: "Maxⁿ: each player maximises their own number",
    },
    {
      expectimax: "期望最大",
      expectiminimax: "期望极小极大",
      prunedExpectiminimax: "期望极小极大，α-β",
      star1Expectiminimax: "期望极小极大，Star1",
      star1: "α-β 剪枝，Star1",
      maxN: "Maxⁿ：每名玩家最大化自己的数",
    },
  ),

  bounded: both(
    (range: string) => `Every leaf is known to be ${range.includes("…") ? "within " : ""}${range}.`,
    (range) => `已知每个叶节点的值都${range.includes("…") ? `在 ${range} 之内` : ` ${range}`}。`,
  ),
  addsWithin: both(
    (known: string) => `, which leaves ${known} for the average.`,
    (known) => `，于是平均值的范围是 ${known}。`,
  ),
  rescaled: both(
    "Outside that range, this move alone would rule out the average above it.",
    "一旦超出这个范围，仅凭这个走法就能排除上一层的平均值。",
  ),
  holdsHere: both(
    (who: string, isMax: boolean, value: string) => `${who} can ${isMax ? "get" : "hold this to"} ${value}.`,
    (who, isMax, value) => `${who}${isMax ? "在这里能得到" : "能把这里压到"} ${value}。`,
  ),
  /** `isHigh` says that the average is too high to matter. `place` counts the chance nodes up from the cut. */
  boundedAverage: both(
    ({ restWorth, sum, total }: BoundedAverage, isHigh: boolean, place: number) => {
      const average = `${place > 0 ? "the average above it" : "the average"} is at ${isHigh ? "least" : "most"}`;
      return `${restWorth === null ? "Then" : `Even if the rest are worth ${restWorth},`} ${average} ${total} (${sum}).`;
    },
    ({ restWorth, sum, total }, isHigh, place) => {
      const average = `${place > 0 ? "再上一层的平均值" : "平均值"}${restWorth === null ? "" : "也"}${isHigh ? "至少" : "至多"}`;
      return `${restWorth === null ? "这样" : `即使其余分支都是 ${restWorth}`}，${average}为 ${total}（${sum}）。`;
    },
  ),
  alreadyOwned: both(
    (owner: string, isMax: boolean, { bound, needed }: CutReason, move: string) => {
      const has = isMax ? `already has ${bound} from ${move}` : `can already hold it to ${bound} with ${move}`;
      return `${owner} ${has}${needed ? `, and to match that takes ${needed} here` : ""}: `;
    },
    (owner, isMax, { bound, needed }, move) => {
      const has = isMax ? `已能从${move}得到 ${bound}` : `已能用${move}把结果压到 ${bound}`;
      return `${owner}${has}${needed ? `，这里须为 ${needed} 才能与之相等` : ""}：`;
    },
  ),
  extremeCut: both(
    (who: string, isMax: boolean, value: string) =>
      `${who} has ${value} here, and no leaf is worth ${isMax ? "more" : "less"}: `,
    (who, isMax, value) => `${who}在这里得到 ${value}，而没有叶节点比它更${isMax ? "大" : "小"}：`,
  ),

  aPlayer: both("Player", "玩家"),
  prefers: both(
    (own: string) => `: their own number, ${own}, is the highest so far.`,
    (own) => `：自己的数 ${own} 是目前最大的。`,
  ),
  declines: both(
    (own: string, kept: string, value: string) =>
      own === kept
        ? `: their own number only ties at ${own}, so they keep the first, ${value}.`
        : `: their own number, ${own}, is below ${kept}, so they keep ${value}.`,
    (own, kept, value) =>
      own === kept
        ? `：自己的数同为 ${own}，仍保留先找到的 ${value}。`
        : `：自己的数 ${own} 小于 ${kept}，仍保留 ${value}。`,
  ),
  cannotPrune: both(
    "Nothing is pruned: one player’s loss need not be another’s gain, so any unseen leaf could be better for them all.",
    "没有剪枝：一名玩家的损失未必是另一名玩家的收益，任何未看过的叶节点都可能对所有人更好。",
  ),

  hasStaticValue: both(
    (value: string) => `Its static value is ${value}, which counts only at the depth limit, or to order moves.`,
    (value) => `它的静态估值为 ${value}，只在到达深度限制或给走法排序时使用。`,
  ),
  staticValue: both("Static value", "静态估值"),

  unknowns: both("Unknowns", "未知数"),
  solveFor: both("Solve for", "求解"),
  allAtOnce: both("any values", "任意取值"),
  rootValue: both("root’s value", "根节点的倒推值"),
  dragUnknown: both(
    (unknown: string) => `Number line of ${unknown}`,
    (unknown) => `${unknown} 的数轴`,
  ),
  everyValue: both(
    (unknown: string) => `any ${unknown}`,
    (unknown) => `任意 ${unknown}`,
  ),
  inRange: both(
    (range: string, outcome: string) => (outcome ? `${range}: ${outcome}` : range),
    (range, outcome) => (outcome ? `${range}：${outcome}` : range),
  ),
  moveAndPruning: both(
    (parts: string[]) => parts.join(", "),
    (parts) => parts.join("，"),
  ),
  leavesPruned: both(
    (number: number) => (number === 0 ? "nothing pruned" : `${leaves(number)} pruned`),
    (number) => (number === 0 ? "不剪枝" : `剪掉 ${count(number)} 个叶节点`),
  ),
  /** `others` are the other unknowns with their values, such as “y = 4”. */
  happensWhen: both(
    (asks: QuestionKind, occasions: AnswerSet, unknown: string, others: string) => {
      const held = others && `, with ${others}`;
      if (occasions.code === "when") {
        return `${asks === "pruned" ? "Pruned" : "Chosen"} when ${occasions.ranges.join(" or ")}${held}.`;
      }
      return `${occasions.code === "never" ? "Never" : "Always"} ${asks}, whatever ${unknown} is${held}.`;
    },
    (asks, occasions, unknown, others) => {
      const held = others && `在 ${others} 的前提下，`;
      if (occasions.code === "when") return `${held}当 ${occasions.ranges.join(" 或 ")} 时被${VERBS[asks]}。`;
      return `${held}无论 ${unknown} 取何值，${occasions.code === "never" ? "都不会" : "都会"}被${VERBS[asks]}。`;
    },
  ),
  othersAsShown: both("the others as shown", "其余未知数如图取值"),
  atValue: both(
    (unknown: string, value: string) => `Now ${unknown} = ${value}.`,
    (unknown, value) => `当前 ${unknown} = ${value}。`,
  ),
  canBePruned: both(
    "Leaves with scissors can be pruned. Choose one to see how:",
    "带剪刀的叶节点可能被剪掉。选一个，看看如何剪掉：",
  ),
  noneCanBePruned: both("No leaf can be pruned, whatever the values are.", "无论如何取值，都没有叶节点会被剪掉。"),
  leafCanBePruned: both("Some values prune this leaf.", "存在能剪掉这个叶节点的取值。"),
  leafNeverPruned: both("Never pruned, whatever the values are.", "无论如何取值，都不会被剪掉。"),

  ask: both("Question", "题型"),
  asks: both<Record<Ask, string>>(
    {
      plain: "Search with alpha-beta",
      minimax: "Search with minimax",
      expectimax: "Search with expectimax",
      unknown: "For which x is this pruned?",
      bounds: "Prune under chance",
      players: "Three players",
    },
    {
      plain: "α-β 搜索",
      minimax: "极小极大搜索",
      expectimax: "期望最大搜索",
      unknown: "x 取何值时被剪掉？",
      bounds: "机会节点下的剪枝",
      players: "三名玩家",
    },
  ),
  solveHowPlayers: both(
    "Click a node to write what each player gets there, such as 1, 6, 6. Then choose the root’s move.",
    "点击节点，填写各玩家在那里得到的数，如 1, 6, 6。然后选择根节点的走法。",
  ),
  notATuple: both(
    (text: string) => `“${text}” is not one number for each player, such as 1, 6, 6.`,
    (text) => `“${text}”不是每名玩家各一个数，应写成 1, 6, 6 这样的形式。`,
  ),

  yourRange: both<Record<QuestionKind, string>>(
    { pruned: "Pruned when", chosen: "Chosen when" },
    { pruned: "被剪掉的条件", chosen: "被选中的条件" },
  ),
  askAboutThis: both("Ask about this one", "改问这一个"),
  rangeForms: both(
    (x: string) => `Write it as ${x} > 50 or -1 <= ${x} < 1, and join parts with “or”.`,
    (x) => `请写成 ${x} > 50 或 -1 <= ${x} < 1 的形式；多段之间用“或”连接。`,
  ),
  wrongAt: both(
    (asks: QuestionKind, unknown: string, value: string, happens: boolean) =>
      `At ${unknown} = ${value} it is ${happens ? "" : "not "}${asks}, but your answer says that it is${happens ? " not" : ""}.`,
    (asks, unknown, value, happens) =>
      `${unknown} = ${value} 时它${happens ? "会" : "不会"}被${VERBS[asks]}，而你的答案说它${happens ? "不会" : "会"}。`,
  ),
  notARange: both("That cannot be read as a range.", "无法把它读作取值范围。"),
  showAnswer: both("Show the answer", "显示答案"),
  rangeHint: both(
    (asks: QuestionKind, unknown: string) =>
      asks === "pruned"
        ? `Hint: work out α and β on the way to the marked node, with ${unknown} in them. Mind whether the cutoff rule prunes on a tie.`
        : `Hint: work out each move’s value, with ${unknown} in it. Of equal moves, the first searched is kept.`,
    (asks, unknown) =>
      asks === "pruned"
        ? `提示：沿着通向该节点的路径，写出含 ${unknown} 的 α 和 β。注意所用规则在相等时是否剪枝。`
        : `提示：写出各走法含 ${unknown} 的值。值相等时，保留先搜索的走法。`,
  ),
  misjudged: both(
    (name: string, isPrunable: boolean) =>
      isPrunable
        ? `Some values prune ${name}.`
        : `No values prune ${name}: nothing that is searched before it can rule it out.`,
    (name, isPrunable) =>
      isPrunable ? `存在能剪掉 ${name} 的取值。` : `任何取值都剪不掉 ${name}：在它之前搜索的部分都无法排除它。`,
  ),
  showValues: both("Show such values", "显示这样的取值"),
  keyShows: both(
    (unknown: string, value: string) => `Here is the search with ${unknown} = ${value}.`,
    (unknown, value) => `下图是 ${unknown} = ${value} 时的搜索。`,
  ),
  showSearchAt: both(
    (unknown: string, value: string) => `Show the search with ${unknown} = ${value}`,
    (unknown, value) => `显示 ${unknown} = ${value} 时的搜索`,
  ),
};
