// What Rust says about the course's tests and about mistakes. It has the English; the Chinese is here.
import {
  type CheckDetail,
  constants,
  type DiagnosisNote,
  type Difference,
  type Disagreement,
  type FalseFailure,
  type Mistake,
  type Reproduction,
  type TestLint,
  type Worded,
} from "../engine";
import { inLanguage, type Wordings, worded } from "./both";
import { wordRefusal } from "./problems";

/** A test by its question and name. */
export const shortPath = (path: string): string =>
  path
    .split("/")
    .slice(-2)
    .join("/")
    .replace(/\.test$/, "");

const translating =
  <Facts>(chinese: (facts: Facts) => string) =>
  ({ facts, english }: Worded<Facts>): string =>
    inLanguage({ en: english, zh: chinese(facts) });

const MISTAKES: Record<Mistake, string> = {
  "prune-on-equal": "值与界相等时就剪枝了。多数教材如此，但 CS188 项目只在值严格越过界时才剪枝。",
  "root-alpha-not-updated":
    "遍历根节点走法的循环从不提高 α，于是每个走法都像第一个那样被搜索。根节点也是普通的 MAX 节点。",
  "max-never-updates-alpha": "MAX 节点从不提高 α，下面的 MIN 节点因此不知道 MAX 已经能得到什么。",
  "max-never-updates-alpha/below-root":
    "只有根节点提高 α，更深的 MAX 节点没有，它们下面的 MIN 节点因此不知道它们已经能得到什么。",
  "min-never-updates-beta": "MIN 节点从不降低 β，下面的 MAX 节点因此不知道 MIN 已经能得到什么。",
  "last-ghost-never-prunes": "每轮的最后一个幽灵跳过了剪枝判断。每个 MIN 层都能剪枝，包括把回合交还给吃豆人的那一层。",
  "last-ghost-never-prunes/no-window":
    "每轮的最后一个幽灵既不判断剪枝，也不降低 β。每个 MIN 层这两件事都要做，包括把回合交还给吃豆人的那一层。",
  "no-deep-cutoffs": "子节点只得知父节点的当前最佳值。α 和 β 还必须带上所有祖先的界。",
  "shared-window": "所有节点共用同一个 α 和 β，一个分支的界因此泄漏到并不适用的其他分支。每次调用都需要自己的副本。",
  "never-prunes": "从不剪枝，搜索其实就是极小极大：走法正确，但生成的节点太多。",
  "eager-successors": "在搜索第一个后继之前就生成了全部后继，剪枝因此来不及省下它们。应当轮到哪个才生成哪个。",
  "depth-per-ply": "在根节点以下，每个智能体走一步就消耗一层深度。深度的单位是一整轮：吃豆人和所有幽灵各走一步。",
  "depth-per-ply/from-root": "每个智能体走一步就消耗一层深度。深度的单位是一整轮：吃豆人和所有幽灵各走一步。",
  "depth-off-by-one": "搜索多了一轮。请检查深度从几开始计数，到几停止。",
  "depth-off-by-one/short": "搜索少了一轮。请检查深度从几开始计数，到几停止。",
  "depth-off-by-one/before-ghosts": "吃豆人走完最后一步、幽灵还没应对，搜索就停止了。最后一个幽灵走完，一轮才算结束。",
  "depth-off-by-one/before-last-ghost": "刚轮到最后一个幽灵，搜索就停止了。这个幽灵走完，一轮才算结束。",
  "depth-off-by-one/extra-move": "最后一轮结束后，吃豆人又多走了一步。深度用完时，应当评估当前状态本身。",
  "only-first-ghost": "第一个幽灵走完就轮回吃豆人。有多个幽灵时，一轮中每个幽灵各占一个 MIN 层。",
  "last-best-move-on-ties":
    "几个走法同样好时，根节点保留了最后一个。应保留第一个：剪枝之后，后面走法的值可能只是一个界。",
  "terminal-not-checked": "没有评估已胜或已负的局面。这些局面没有走法，遍历走法的循环于是返回了它的初始值。",
  "expectimax-last-child": "机会节点用每个子节点的值覆盖自己的值，结果只有最后一个起作用。应当对所有子节点求平均。",
  "expectimax-last-child/weighted": "机会节点用每个子节点的份额覆盖总和，结果只有最后一个起作用。应当把所有份额相加。",
};

export function wordMistake(mistake: Mistake): string {
  const english = constants().mistakes.find(({ facts }) => facts === mistake)?.english ?? "";
  return inLanguage({ en: english, zh: MISTAKES[mistake] });
}

function difference({ moves, extra, missing }: Difference): string {
  const parts = [
    moves && `${moves[0] ? `选择了 ${moves[0]} ` : "返回了空的走法，"}而不是 ${moves[1]}`,
    extra.length > 0 && `多生成了 ${extra.join(" ")}`,
    missing.length > 0 && `没有生成 ${missing.join(" ")}`,
  ];
  return parts.filter(Boolean).join("；");
}

const DISAGREEMENTS: Wordings<Disagreement> = {
  move: ({ turn, found, expected }) => `第 ${turn} 回合搜索选择 ${found}，而答案允许的是 ${expected}`,
  count: ({ turn, found, expected }) => `第 ${turn} 回合搜索生成 ${found} 个局面，而答案是 ${expected} 个`,
  length: ({ expected }) => `对局没有像答案那样在 ${expected} 回合后结束`,
};

/** The points of our own agent are never shown, since a student would take them for theirs. */
type ShownDetail = Exclude<CheckDetail, { code: "points" }>;

const DETAILS: Wordings<ShownDetail> = {
  tree: (facts) => `搜索${difference(facts.difference)}`,
  game: ({ disagreement }) => worded(DISAGREEMENTS, disagreement),
  edition: ({ order, unsorted }) => `此版本的走法顺序为 ${order}${unsorted ? "，幽灵抽样时不排序" : ""}`,
  movesOnly: () => "此版本记录的是哈希值之和而非局面数，因此只比较了走法",
  refused: ({ problem }) => wordRefusal(problem),
};

const TEST_LINTS: Wordings<TestLint> = {
  noKey: ({ key }) => `缺少“${key}”`,
  blankLine: ({ key }) => `“${key}”中有空行`,
  notAFloat: ({ number }) => `Python 的 float() 无法读取“${number}”`,
  repeatedAction: ({ state, action }) => `“${state}”有两个名为“${action}”的走法`,
  earlyLeaf: ({ state }) => `“${state}”没有走法，却既不在 win_states 也不在 lose_states 中`,
  misformattedSolution: () => "答案按文本比较，因此状态必须排好序、以单个空格分隔，且前后没有空格",
};

const FALSE_FAILURES: Wordings<FalseFailure> = {
  rejected: ({ lint }) => `课程的评分器不会接受此测试：${worded(TEST_LINTS, lint)}`,
  tiedAverages: () => "正确的智能体也可能通不过此测试：最佳走法的平均值相等，选哪个取决于舍入误差",
  everyMoveLoses: () => "正确的智能体也可能通不过此测试：每个走法的值都是 −∞，通常的循环一个也不会选",
};

const afterColon = (message: string | null): string => (message ? `：${message}` : "。");

const LISTED = 5;
const listed = (tests: string[]): string =>
  tests.slice(0, LISTED).map(shortPath).join("、") + (tests.length > LISTED ? ` 等 ${tests.length} 个` : "");

const NOTES: Wordings<DiagnosisNote> = {
  noMatch: () => "错误目录中没有任何单个错误或两个错误的组合能重现这份日志。",
  moveOrderPort: ({ order }) =>
    `你的智能体可能是对的。有些 Python 3 移植版按 ${order} 的顺序列出走法，却沿用原来的答案文件，这时正确的 α-β 只会在整局测试上失败。检查方法：在该测试的第一回合打印 gameState.getLegalActions(0)，答案文件期望的顺序是 West、Stop、East。如果你看到的正是这个顺序，请检查是否重复生成了后继，或重排了走法。`,
  noTreeFailed: () => "失败的测试中没有可以重放的树，因此无法指出具体错误。",
  tiesAtMax: () => "只在 MAX 节点上遇到相等就剪枝，也会得到同样的日志：请确认你写的是 v > beta，而不是 v >= beta。",
  raised: ({ message }) => `运行因异常而中止，后面的测试没有执行${afterColon(message)}`,
  questionRaised: ({ message }) => `本题因异常而中止，它后面的测试没有执行${afterColon(message)}`,
  crashed: ({ test, message }) => `智能体在 ${shortPath(test)} 中崩溃${afterColon(message)}`,
  timedOut: ({ test }) =>
    `智能体${test ? `在 ${shortPath(test)} 中超时` : "超时，本题后面的测试没有执行"}。请检查是否有死循环，或搜索得太深。`,
  unwritten: ({ method }) => `${method} 还没有写，或仍会执行到 util.raiseNotDefined()。`,
  severalRuns: ({ runs }) => `日志包含 ${runs} 次运行，每道题只评判最后一次。`,
  cutShort: () => "日志不完整，只使用了其中已有的部分。",
  missing: ({ tests }) => `以下测试的文件缺失，未予采用：${listed(tests)}`,
  otherEdition: ({ tests }) => `以下测试的文件与日志所用的版本不同，未予采用：${listed(tests)}`,
};

export const wordDifference = translating(difference);
export const wordDetail = translating((detail: ShownDetail) => worded(DETAILS, detail));
export const wordFalseFailure = translating((falseFailure: FalseFailure) => worded(FALSE_FAILURES, falseFailure));
export const wordDiagnosisNote = translating((note: DiagnosisNote) => worded(NOTES, note));
export const wordReproduction = translating(
  ({ tests }: Reproduction) => `它能完全重现你在全部 ${tests} 个树测试上的输出。`,
);
