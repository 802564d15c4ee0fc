import type { AnswerPart, QuestionKind, SheetMistake, Task } from "../engine";
import { both, counted, listed } from "./both";

export const practiceWords = {
  needsOnePass: both("This search cannot be worked by hand", "这种搜索无法手工练习"),
  whatOnePassIs: both(
    "Practice needs a single depth-first search, without iterative deepening, a transposition table or simulations.",
    "练习只针对单遍深度优先搜索，不含迭代加深、置换表或随机模拟。",
  ),
  treeIsUnread: both("Your tree cannot be read yet", "你的博弈树还无法读取"),
  editTree: both("Edit the tree", "修改博弈树"),
  tooLarge: both("This tree is too large to solve by hand", "这棵树太大，无法手工求解"),
  useSmallTree: both("Practise on a small tree", "改用小树练习"),
  predictInstead: both("Predict its steps", "逐步预测"),
  options: both("Options", "选项"),
  newExercise: both("New exercise", "换一道题"),
  ownGame: both("Practise on my own position", "用我自己的局面练习"),
  showSolution: both("Show the worked solution", "查看解题过程"),
  leftToRight: both("Left to right.", "从左到右搜索。"),
  useOnePass: both("Use the plain search", "改用普通搜索"),
  tasks: both<Record<Task, string>>(
    { predict: "Predict", solve: "Solve", generate: "Generate" },
    { predict: "预测", solve: "求解", generate: "出题" },
  ),
  predictTitle: both("What will the search do next?", "搜索的下一步是什么？"),
  searchIsOver: both("The search is finished", "搜索结束"),
  predictHow: both(
    "Each time a value is backed up to a node, say what happens to it before the search shows you.",
    "每当有值倒推到一个节点，先说出它会怎样变化，再看答案。",
  ),
  predictStages: both(
    { start: "First question", next: "Next question", result: "See the result", again: "Start again" },
    { start: "第一题", next: "下一题", result: "查看结果", again: "重新开始" },
  ),
  handsUp: both(
    (move: string, value: string, who: string) => `${who} gets ${value} from ${move}.`,
    (move, value, who) => `${who}从${move}得到 ${value}。`,
  ),
  askValue: both("What is its value now?", "它现在的值是多少？"),
  askWithWindow: both("What happens now?", "接下来会怎样？"),
  guessHow: both(
    (hasKeys: boolean) =>
      `Give its value, α and β. Then Continue${hasKeys ? " (Enter)" : ""}, or Prune${hasKeys ? " (Shift+Enter)" : ""} if the cutoff test holds, even with no move left. For ∞ type inf.`,
    (hasKeys) =>
      `填写它的值、α 和 β，然后继续${hasKeys ? "（Enter）" : ""}；若剪枝条件成立，即使已无剩余走法，也选剪枝${hasKeys ? "（Shift+Enter）" : ""}。∞ 写作 inf。`,
  ),
  guessValueHow: both(
    (hasKeys: boolean) => `Type its value, and press ${hasKeys ? "Enter" : "Check"}.`,
    (hasKeys) => `填写它的值，然后${hasKeys ? "按 Enter" : "点“检查”"}。`,
  ),
  typeFirst: both(
    {
      value: "Type the node's value first.",
      alpha: "Type α first. For −∞ type -inf.",
      beta: "Type β first. For ∞ type inf.",
    },
    { value: "请先填写节点的值。", alpha: "请先填写 α。−∞ 写作 -inf。", beta: "请先填写 β。∞ 写作 inf。" },
  ),
  notAnAnswer: both(
    (text: string) => `“${text}” is not a number or a bound, such as 3, <=3 or -inf.`,
    (text) => `“${text}”不是数或界，应写成 3、<=3 或 -inf 这样的形式。`,
  ),
  valueNow: both(
    (value: string) => `Its value is now ${value}.`,
    (value) => `它现在的值是 ${value}。`,
  ),
  cutNow: both("Prune", "剪枝"),
  goOn: both("Continue", "继续"),
  resetTally: both("Reset the score", "成绩清零"),
  tally: both(
    (right: number, asked: number) => `${right} of ${asked} right`,
    (right, asked) => `${asked} 题中答对 ${right} 题`,
  ),
  right: both("✓ Right.", "✓ 正确。"),
  wrong: both("✗ Not quite.", "✗ 不对。"),
  answers: both<Record<AnswerPart, (expected: string) => string>>(
    {
      value: (expected) => `It returns ${expected}.`,
      alpha: (expected) => `α is ${expected}.`,
      beta: (expected) => `β is ${expected}.`,
      missedCut: () => "The search prunes here.",
      wrongCut: () => "The search does not prune here.",
      neverVisited: () => "The search never visits this node, so leave it blank.",
      choice: (expected) => (expected ? `The move is ${expected}.` : "No move is chosen at a chance node."),
    },
    {
      value: (expected) => `返回值是 ${expected}。`,
      alpha: (expected) => `α 是 ${expected}。`,
      beta: (expected) => `β 是 ${expected}。`,
      missedCut: () => "搜索在这里剪枝。",
      wrongCut: () => "搜索在这里不剪枝。",
      neverVisited: () => "搜索从未访问这个节点，应留空。",
      choice: (expected) => (expected ? `应选择 ${expected}。` : "机会节点不选择走法。"),
    },
  ),
  alsoRight: both(
    (moves: string[]) => `It ties with ${listed(moves)}, and any of them is right.`,
    (moves) => `${moves.join("、")} 与它同样好，选哪个都对。`,
  ),
  faults: both<Record<AnswerPart, (blank: boolean) => string>>(
    {
      value: (blank) => `The value of the node marked “!” is ${blank ? "missing" : "wrong"}.`,
      alpha: (blank) => `α at the node marked “!” is ${blank ? "missing" : "wrong"}.`,
      beta: (blank) => `β at the node marked “!” is ${blank ? "missing" : "wrong"}.`,
      missedCut: () => "You missed a cutoff: the branch marked “!” should be pruned.",
      wrongCut: () => "You pruned too much: the branch marked “!” must be searched.",
      neverVisited: () => "The node marked “!” is never visited, so it should be blank.",
      choice: (blank) => `The root's move is ${blank ? "missing" : "wrong"}.`,
    },
    {
      value: (blank) => `标有“!”的节点的值${blank ? "尚未填写" : "有误"}。`,
      alpha: (blank) => `标有“!”的节点的 α ${blank ? "尚未填写" : "有误"}。`,
      beta: (blank) => `标有“!”的节点的 β ${blank ? "尚未填写" : "有误"}。`,
      missedCut: () => "漏剪：标有“!”的分支应当剪掉。",
      wrongCut: () => "误剪：标有“!”的分支必须搜索。",
      neverVisited: () => "标有“!”的节点不会被访问，应当留空。",
      choice: (blank) => `根节点的走法${blank ? "尚未选择" : "有误"}。`,
    },
  ),
  hints: both<Record<AnswerPart, string>>(
    {
      value: "Hint: back up the values of the children that are searched to the node marked “!”.",
      alpha: "Hint: at the node marked “!”, α is the best that MAX has so far on the path to it.",
      beta: "Hint: at the node marked “!”, β is the best that MIN has so far on the path to it.",
      missedCut: "Hint: can the branch marked “!” still change the root's move?",
      wrongCut: "Hint: does the cutoff test really hold before the branch marked “!”?",
      neverVisited: "Hint: does the search ever reach the node marked “!”?",
      choice: "Hint: which move gives the root its value?",
    },
    {
      value: "提示：用已搜索的子节点，求标有“!”的节点的倒推值。",
      alpha: "提示：在标有“!”的节点，α 是 MAX 沿途已得到的最好值。",
      beta: "提示：在标有“!”的节点，β 是 MIN 沿途已得到的最好值。",
      missedCut: "提示：标有“!”的分支还能改变根节点的走法吗？",
      wrongCut: "提示：在标有“!”的分支之前，剪枝条件真的成立吗？",
      neverVisited: "提示：搜索会到达标有“!”的节点吗？",
      choice: "提示：根节点的值来自哪个走法？",
    },
  ),
  askCuts: both("Which branches does alpha-beta prune?", "α-β 搜索会剪掉哪些分支？"),
  askValues: both("What is the value of each node?", "各节点的倒推值是多少？"),
  askRange: both(
    (asks: QuestionKind, unknown: string) =>
      `For which values of ${unknown} is the marked ${asks === "pruned" ? "node pruned" : "move chosen"}?`,
    (asks, unknown) => `${unknown} 取哪些值时，标出的${asks === "pruned" ? "节点会被剪掉" : "走法会被选中"}？`,
  ),
  firstOfEquals: both("Of equal moves, the first searched is chosen.", "同样好的走法中，选最先搜索的。"),
  askPrunable: both("Which leaves can ever be pruned?", "哪些叶节点有可能被剪掉？"),
  prunableHow: both(
    "Click the edge of each leaf that is pruned for some values of the leaves.",
    "若某个叶节点在某种取值下会被剪掉，就点击它的边。",
  ),
  solveHow: both(
    {
      values: "Click a node to write its value.",
      cuts: "Click an edge to prune it. Click a node to write its value.",
      windows:
        "Click an edge to prune it. Click a node to write its value, with α and β as it returns. For ∞ type inf.",
    },
    {
      values: "点击节点，填写它的倒推值。",
      cuts: "点击边可将其剪掉。点击节点，填写它的倒推值。",
      windows: "点击边可将其剪掉。点击节点，填写它的倒推值以及返回时的 α 和 β。∞ 写作 inf。",
    },
  ),
  errorCount: both(
    (errors: number, isFinished: boolean) => `✗ ${counted(errors, "error")}${isFinished ? "" : " so far"}.`,
    (errors, isFinished) => `✗ ${isFinished ? "" : "目前有 "}${errors} 处错误。`,
  ),
  unfinished: both("Not finished yet.", "还没有做完。"),
  allRight: both("✓ All correct.", "✓ 全部正确。"),
  sheetMistakes: both<Record<SheetMistake, string>>(
    {
      neverPrunes: "You have pruned nothing, which is plain minimax.",
      prunesOnTies: "You pruned on a tie, but this rule needs a value strictly past the bound.",
      choosesABound: "That move's value is only a bound, so it may be worse than it looks.",
      rootKeepsAlpha: "Did you raise α at the root after each of its moves?",
      maxKeepsAlpha: "Did you raise α at each MAX node as its values came back?",
      minKeepsBeta: "Did you lower β at each MIN node as its values came back?",
      noDeepCutoffs: "Did you pass α and β down from every node above, not only the parent?",
      sharedWindow: "Did you carry α or β out of the subtree in which it was found?",
    },
    {
      neverPrunes: "你一处也没有剪，这就成了普通的极小极大搜索。",
      prunesOnTies: "你在相等时剪了枝，但本题的规则要求值严格越过界限。",
      choosesABound: "那个走法的值只是一个界，真实值可能更差。",
      rootKeepsAlpha: "根节点每搜完一个走法，你都提高 α 了吗？",
      maxKeepsAlpha: "每个 MAX 节点得到倒推值后，你都提高 α 了吗？",
      minKeepsBeta: "每个 MIN 节点得到倒推值后，你都降低 β 了吗？",
      noDeepCutoffs: "α 和 β 来自所有祖先节点，而不只是父节点，你都传下来了吗？",
      sharedWindow: "你是否把某棵子树里得到的 α 或 β 带到了子树之外？",
    },
  ),
  check: both("Check", "检查"),
  hint: both("Hint", "提示"),
  showStep: both("Show me that step", "带我看那一步"),
  answersKept: both("This is the search's own step. Your answers are kept.", "这是搜索本身的步骤。你的答案已保留。"),
  backToSheet: both("Back to my sheet", "回到我的答卷"),
  trySmaller: both("Lower the depth, or take a smaller tree.", "请降低深度，或换一棵小一些的树。"),
  clear: both("Clear", "清空"),
  chosenMove: both("The root chooses", "根节点选择"),
  toFillIn: both("To fill in", "填写内容"),
  blanks: both(
    { values: "Values only", windows: "Values, α and β" },
    { values: "只填倒推值", windows: "倒推值、α 和 β" },
  ),
  nodeAnswers: both("Your answers at this node", "此节点的作答"),
  isFaulty: both("marked “!”", "标有“!”"),
  pruned: both("Pruned", "剪掉"),

  generateTitle: both("Make an exercise or a worksheet", "生成练习题或练习卷"),
  addToHomework: both("Add to homework", "加入作业"),
  preview: both("The next exercise", "下一道练习题"),
  shape: both("Shape", "形状"),
  shapeOf: both(
    (branching: number, plies: number) => `Branching ${branching}, depth ${plies}`,
    (branching, plies) => `分支因子 ${branching}，深度 ${plies} 层`,
  ),
  plies: both("Depth in plies", "深度（层）"),
  minLayers: both("MIN layers", "MIN 层数"),
  pruning: both("Pruning", "剪枝"),
  prunedLeaves: both(
    (least: number, most: number | null) =>
      `Leaves pruned: ${most === null ? `${least} or more` : most === least ? least : `${least} to ${most}`}`,
    (least, most) =>
      `剪掉${most === null ? `至少 ${least}` : most === least ? ` ${least}` : ` ${least} 至 ${most}`} 个叶节点`,
  ),
  seedRepeats: both("The same seed and settings always give the same exercises.", "种子和设置相同，生成的题目就相同。"),
  demands: both(
    { ragged: "Uneven shape", deepCutoff: "Has a deep cutoff", conventionsDiffer: "Strict and inclusive differ" },
    { ragged: "形状不规则", deepCutoff: "含深层剪枝", conventionsDiffer: "严格与非严格规则结果不同" },
  ),
  minPruned: both("Fewest leaves pruned", "至少剪掉的叶节点数"),
  maxPruned: both("Most leaves pruned", "至多剪掉的叶节点数"),
  solveThis: both("Solve this one", "做这道题"),
  anotherTree: both("Another tree", "换一棵树"),
  makeWorksheet: both("Make a worksheet", "生成练习卷"),
  exerciseCount: both("Exercises", "题数"),
};
