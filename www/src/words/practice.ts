import type { AnswerPart, Task } from "../engine";
import { both, counted, listed } from "./both";

export const practiceWords = {
  practiceNeedsOnePass: both(
    "Practice is on a search of one pass, without deepening, a table or playouts.",
    "练习只针对单遍搜索，不含迭代加深、置换表或随机模拟。",
  ),
  useOnePass: both("Use the plain search", "改用普通搜索"),
  tasks: both<Record<Task, string>>(
    { predict: "Predict", solve: "Solve", generate: "Generate" },
    { predict: "预测", solve: "求解", generate: "出题" },
  ),
  predictHow: both(
    "Each time a node gets a value from below, say what happens to it before the search shows you.",
    "每当节点从下方得到一个值，先说出它会怎样变化，搜索再揭晓答案。",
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
  askWithWindow: both("What are its value, α and β now, and does it cut?", "它现在的值、α 和 β 各是多少？是否剪枝？"),
  guessKeys: both("Enter goes on, Shift+Enter cuts. For ∞ type inf.", "Enter 继续，Shift+Enter 剪枝。∞ 写作 inf。"),
  notAnAnswer: both(
    (text: string) => `“${text}” is not a number or a bound, such as 3, <=3 or -inf.`,
    (text) => `“${text}”不是数或界，应写成 3、<=3 或 -inf 这样的形式。`,
  ),
  valueNow: both(
    (value: string) => `Its value is now ${value}.`,
    (value) => `它现在的值是 ${value}。`,
  ),
  cutNow: both("Cut", "剪枝"),
  goOn: both("Go on", "继续"),
  cutMeans: both(
    "“Cut” means that the test passes, even with no move left.",
    "“剪枝”指剪枝条件成立，即使已没有剩余走法。",
  ),
  resetTally: both("Reset", "清零"),
  tally: both(
    (right: number, asked: number) => `${right} of ${asked} right`,
    (right, asked) => `答对 ${right} / ${asked}`,
  ),
  right: both("✓ Right.", "✓ 正确。"),
  wrong: both("✗ Not quite.", "✗ 不对。"),
  answers: both<Record<AnswerPart, (expected: string) => string>>(
    {
      value: (expected) => `It returns ${expected}.`,
      alpha: (expected) => `α is ${expected}.`,
      beta: (expected) => `β is ${expected}.`,
      missedCut: () => "The search cuts here.",
      wrongCut: () => "The search does not cut here.",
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
  aspects: both<Record<AnswerPart, string>>(
    {
      value: "the value of the node marked ✗",
      alpha: "α at the node marked ✗",
      beta: "β at the node marked ✗",
      missedCut: "the edge above the node marked ✗",
      wrongCut: "the edge above the node marked ✗",
      neverVisited: "what is written on the node marked ✗",
      choice: "the chosen move",
    },
    {
      value: "标有 ✗ 的节点的值",
      alpha: "标有 ✗ 的节点的 α",
      beta: "标有 ✗ 的节点的 β",
      missedCut: "标有 ✗ 的节点上方的边",
      wrongCut: "标有 ✗ 的节点上方的边",
      neverVisited: "标有 ✗ 的节点上填写的内容",
      choice: "所选的走法",
    },
  ),
  solveHow: both(
    "Click a node to write the value it returns, and its α and β then. Click an edge to prune it. For ∞ type inf.",
    "点击节点，填写它的返回值以及返回时的 α 和 β。点击边可将其剪掉。∞ 写作 inf。",
  ),
  firstFault: both(
    (aspect: string, blank: boolean, faults: number) =>
      `✗ ${counted(faults, "part")} to mend. In search order the first is ${aspect}, which is ${blank ? "missing" : "wrong"}.`,
    (aspect, blank, faults) =>
      `✗ 有 ${faults} 处需要修改。按搜索顺序，第一处是${aspect}：${blank ? "尚未填写" : "有误"}。`,
  ),
  allRight: both("✓ All of it is right.", "✓ 全部正确。"),
  lookAt: both(
    (aspect: string) => `Hint: look at ${aspect}.`,
    (aspect) => `提示：看看${aspect}。`,
  ),
  looksLike: both("Your answer is what this mistake gives:", "你的答案与下面这种错误的结果一致："),
  check: both("Check", "检查"),
  hint: both("Hint", "提示"),
  showStep: both("Show me that step", "带我看那一步"),
  answersKept: both("This is the search's own step. Your answers are kept.", "这是搜索本身的步骤。你的答案已保留。"),
  backToSheet: both("Back to my sheet", "回到我的答卷"),
  trySmaller: both(
    "To solve it by hand, lower the depth or take a smaller tree.",
    "若要手工求解，请降低深度或换一棵小一些的树。",
  ),
  clear: both("Clear", "清空"),
  chosenMove: both("The root chooses", "根节点选择"),
  needWindows: both("α and β must be filled in", "必须填写 α 和 β"),
  isFaulty: both("marked ✗", "标有 ✗"),
  pruneEdge: both("Prune its edge", "剪掉此边"),

  minLayers: both("MIN layers", "MIN 层数"),
  demands: both(
    { ragged: "Uneven shape", deepCutoff: "Has a deep cutoff", conventionsDiffer: "Strict and inclusive differ" },
    { ragged: "形状不规则", deepCutoff: "含深层剪枝", conventionsDiffer: "严格与非严格规则结果不同" },
  ),
  minPruned: both("Leaves pruned, from", "至少剪掉的叶数"),
  maxPruned: both("to", "至多"),
  makeExercise: both("Make one", "生成练习"),
  exerciseCount: both("Exercises", "题数"),
  worksheet: both("Worksheet", "打印练习卷"),
  sheets: both({ exercises: "Exercises", key: "Key" }, { exercises: "题目", key: "答案" }),
  print: both("Print", "打印"),
  exerciseTitle: both(
    (number: number, key: boolean) => `${key ? "Key to exercise" : "Exercise"} ${number}`,
    (number, key) => `练习 ${number}${key ? " 的答案" : ""}`,
  ),
  printsSmall: both(
    "This tree is too wide to print legibly. Choose fewer plies or less branching.",
    "这棵树太宽，打印出来会看不清。请减少层数或分支因子。",
  ),
  nameLine: both("Name", "姓名"),
  keyTies: both(
    (moves: string[]) => `It ties with ${listed(moves)}; the search keeps the first.`,
    (moves) => `${moves.join("、")}与它同样好；搜索保留最先找到的那个。`,
  ),
  instructions: both(
    "Search from left to right with alpha-beta. Write each node's value, with α and β as they stand when it returns. Strike out the pruned edges, and mark the root's move.",
    "从左到右进行 α-β 搜索。写出各节点的值以及返回时的 α 和 β，划掉被剪的边，并标出根节点选择的走法。",
  ),
};
