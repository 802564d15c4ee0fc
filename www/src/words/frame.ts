// Menus, settings and controls.
import type { Agent, Cutoff, Order, Pace } from "../engine";
import { both, count, counted } from "./both";

export const frameWords = {
  title: both("prunelab: minimax and alpha-beta pruning", "prunelab：极小极大与 α-β 剪枝"),
  otherLanguage: both("中文", "English"),
  open: both("Open…", "打开…"),
  share: both("Share", "分享"),
  more: both("More", "更多"),
  otherTheme: both({ light: "Dark mode", dark: "Light mode" }, { light: "深色模式", dark: "浅色模式" }),
  present: both("Present", "演示"),
  stopPresenting: both("Stop presenting", "退出演示"),
  divider: both("The board’s size: drag it, or double-click to reset", "局面大小：拖动调整，双击复原"),
  help: both("Help", "帮助"),
  close: both("Close", "关闭"),
  cancel: both("Cancel", "取消"),
  undo: both("Undo", "撤销"),
  redo: both("Redo", "重做"),
  tabs: both(
    { lessons: "Lessons", play: "Play", explore: "Explore", practice: "Practice", autograder: "My code" },
    { lessons: "教程", play: "对弈", explore: "探索", practice: "练习", autograder: "我的代码" },
  ),
  compare: both("Compare", "对比"),
  show: both("Show", "显示"),
  shown: both(
    { board: "Board", text: "The tree’s text", map: "Map of the whole search", counts: "Counters" },
    { board: "局面", text: "博弈树文本", map: "整个搜索的全景图", counts: "计数" },
  ),
  done: both("Done", "完成"),
  sidePanel: both("Board", "局面"),
  openInFull: both("Open in prunelab", "在 prunelab 中打开"),

  game: both("Game", "博弈"),
  mazeGroup: both("Pacman", "吃豆人"),
  otherGames: both("Trees and board games", "博弈树与棋类"),
  mazes: both<Record<string, string>>(
    {
      plaza: "Plaza",
      garden: "Garden",
      arcade: "Arcade",
      fork: "Fork",
      ties: "Ties",
      dither: "Dither",
      horizon: "Horizon",
      pincer: "Pincer",
      trapped: "Trapped",
      capsule: "Capsule",
    },
    {
      plaza: "广场",
      garden: "花园",
      arcade: "街机",
      fork: "岔路",
      ties: "等值",
      dither: "犹豫",
      horizon: "地平线",
      pincer: "夹击",
      trapped: "被困",
      capsule: "胶囊",
    },
  ),
  editMaze: both("Edit this maze", "编辑此迷宫"),
  editFormula: both("Edit the formula", "编辑公式"),
  agent: both("Search", "搜索算法"),
  deepen: both("Iterative deepening", "迭代加深"),
  table: both("Transposition table", "置换表"),
  agents: both<Record<Agent, string>>(
    { reflex: "Reflex", minimax: "Minimax", alphabeta: "Alpha-beta", expectimax: "Expectimax", mcts: "Monte Carlo" },
    { reflex: "反射型", minimax: "极小极大", alphabeta: "α-β 剪枝", expectimax: "期望最大", mcts: "蒙特卡洛" },
  ),
  depth: both("Depth", "深度"),
  depthIn: both({ depth: "Depth", plies: "Depth in plies" }, { depth: "深度（轮）", plies: "深度（层）" }),
  depthOf: both(
    (depth: number | null, unit: "depth" | "plies") =>
      depth === null
        ? "To the end"
        : unit === "depth"
          ? `Depth ${depth}`
          : `${depth} ${depth === 1 ? "ply" : "plies"} deep`,
    (depth, unit) => (depth === null ? "搜索到底" : `深度 ${depth} ${unit === "depth" ? "轮" : "层"}`),
  ),
  depthUnit: both("One level is", "深度单位"),
  depthUnits: both(
    { depth: "a move by every player", plies: "one ply: a single move" },
    { depth: "轮：各方都走一步", plies: "层：一方走一步" },
  ),
  all: both("all", "全部"),
  convention: both("Cutoff rule", "剪枝规则"),
  conventions: both<Record<Cutoff, string>>(
    {
      strict: "CS188 project: v > β, v < α",
      inclusive: "Russell & Norvig: v ≥ β, v ≤ α",
      "update-first": "Update, then α ≥ β",
      "fail-hard": "Fail-hard: v ≥ β, v ≤ α",
    },
    {
      strict: "CS188 项目：v > β，v < α",
      inclusive: "Russell & Norvig：v ≥ β，v ≤ α",
      "update-first": "先更新，再判断 α ≥ β",
      "fail-hard": "Fail-hard：v ≥ β，v ≤ α",
    },
  ),
  conventionInWords: both<Record<Cutoff, string>>(
    {
      strict: "Prune when v > β or v < α.",
      inclusive: "Prune when v ≥ β or v ≤ α.",
      "update-first": "Update α or β, then prune when α ≥ β.",
      "fail-hard": "Fail-hard: prune when v ≥ β or v ≤ α.",
    },
    {
      strict: "当 v > β 或 v < α 时剪枝。",
      inclusive: "当 v ≥ β 或 v ≤ α 时剪枝。",
      "update-first": "先更新 α 或 β，当 α ≥ β 时剪枝。",
      "fail-hard": "Fail-hard：当 v ≥ β 或 v ≤ α 时剪枝。",
    },
  ),
  order: both("Ordering", "走法排序"),
  orders: both<Record<Order, string>>(
    {
      given: "as given",
      best: "best first",
      worst: "worst first",
      eval: "by evaluation",
      "right-to-left": "right to left",
    },
    { given: "原始顺序", best: "最佳在前", worst: "最差在前", eval: "按评估值", "right-to-left": "从右到左" },
  ),
  evaluation: both("Evaluation", "评估函数"),
  evaluationOf: both(
    (name: string) => `Evaluation: ${name}`,
    (name) => `评估：${name}`,
  ),
  customFormula: both("custom", "自定义"),
  ownFormula: both("your formula", "你的公式"),
  root: both("Root", "根节点"),
  ghosts: both("Ghosts", "幽灵数"),
  ghostKind: both("Ghosts move", "幽灵行为"),
  ghostKinds: both(
    { random: "at random", directional: "directionally", minimax: "by minimax" },
    { random: "随机", directional: "定向追击", minimax: "极小极大搜索" },
  ),
  seed: both("Seed", "随机种子"),
  moveOrder: both("Move order", "走法顺序"),
  mayStop: both("Pacman may stop", "吃豆人可以停留"),
  maxNodes: both("Node budget", "节点上限"),
  maxRounds: both("Move limit", "步数上限"),
  hideUnvisited: both("Hide what is not yet visited", "隐藏尚未访问的节点"),
  unfoldAll: both("Unfold as much as possible", "尽量展开整棵树"),

  play: both("Play", "自动演示"),
  pause: both("Pause", "暂停"),
  previousMove: both("Previous move", "上一步棋"),
  nextMove: both("Next move", "下一步棋"),
  moveNumber: both(
    (move: number) => `Move ${move}`,
    (move) => `第 ${move} 步棋`,
  ),
  afterMoves: both(
    (moves: number) => `After ${counted(moves, "move")}`,
    (moves) => `${moves} 步棋之后`,
  ),
  score: both(
    (score: string) => `score ${score}`,
    (score) => `得分 ${score}`,
  ),
  outcomes: both(
    { win: "won", loss: "lost", unfinished: "unfinished" },
    { win: "胜", loss: "负", unfinished: "未结束" },
  ),
  playThis: both(
    (move: string) => `Play ${move}`,
    (move) => `走${move}`,
  ),
  maze: both("Maze", "迷宫"),

  treeText: both("The tree as text", "博弈树文本"),
  randomTree: both("Random tree", "随机树"),
  branching: both("Branching", "分支因子"),
  generate: both("Generate", "生成"),
  value: both("Value", "值"),
  kind: both("Kind", "类型"),
  addChild: both("Add a child", "添加子节点"),
  remove: both("Remove", "删除"),
  moveLeft: both("Move left", "左移"),
  moveRight: both("Move right", "右移"),
  fold: both("Fold", "折叠"),
  unfold: both("Unfold", "展开"),
  peek: both("Peek", "偷看"),
  stopPeeking: both("Stop peeking", "停止偷看"),
  goToStep: both("Go to its step", "跳到该步"),
  zoomIn: both("Zoom in", "放大"),
  zoomOut: both("Zoom out", "缩小"),
  moreOfTree: both(
    { left: "More to the left", right: "More to the right", up: "More above", down: "More below" },
    { left: "左边还有", right: "右边还有", up: "上方还有", down: "下方还有" },
  ),
  fit: both("Fit", "适应窗口"),
  searchTree: both("Search tree", "搜索树"),
  secondTree: both("Second search tree", "第二棵搜索树"),

  stepControls: both("Steps of the search", "搜索步骤"),
  back: both("Step back", "上一步"),
  forward: both("Next", "下一步"),
  lastStep: both("Skip to the result", "跳到结果"),
  stepOver: both("Step over a subtree", "跨过子树"),
  startTour: both("Why this move?", "为什么这样走？"),
  fromTheStart: both("Step through it", "从头逐步演示"),
  pace: both("Next goes through", "“下一步”的步幅"),
  paces: both<Record<Pace, string>>(
    { tour: "The key steps", cuts: "Every cutoff", hits: "Every table hit", steps: "Every step" },
    { tour: "关键步骤", cuts: "每次剪枝", hits: "每次查表命中", steps: "每一步" },
  ),
  stopOf: both(
    (stop: number, stops: number) => `${stop} of ${stops}`,
    (stop, stops) => `第 ${stop} / ${stops} 步`,
  ),
  cutOf: both(
    (cut: number, cuts: number) => `cutoff ${count(cut)} of ${count(cuts)}`,
    (cut, cuts) => `第 ${count(cut)} / ${count(cuts)} 次剪枝`,
  ),
  mapHelp: both(
    "The whole search. Moves share a width equally, so area is only a rough count. Click or drag to go there.",
    "整个搜索。各走法平分宽度，所以面积只是粗略的节点数。点击或拖动可跳转。",
  ),
  saved: both(
    (share: string, finished: boolean) => (finished ? `${share} saved` : `will save ${share}`),
    (share, finished) => `${finished ? "" : "将"}节省 ${share}`,
  ),
  nodes: both(
    (nodes: number) => `${count(nodes)} nodes`,
    (nodes) => `${count(nodes)} 个节点`,
  ),
  nodesOf: both(
    (nodes: number, whole: number) => `${count(nodes)} of ${count(whole)} nodes`,
    (nodes, whole) => `${count(nodes)} / ${count(whole)} 个节点`,
  ),
  overBudget: both("Over the node budget.", "超出节点上限。"),
  stepOf: both(
    (step: number, last: number) => `step ${count(step)} of ${count(last)}`,
    (step, last) => `第 ${count(step)} / ${count(last)} 步`,
  ),
  searched: both(
    (nodes: string) => `nodes searched ${nodes}`,
    (nodes) => `已搜索 ${nodes} 个节点`,
  ),
  pruned: both(
    (moves: string) => `moves pruned ${moves}`,
    (moves) => `剪掉 ${moves} 个走法`,
  ),
  minimaxNeeds: both(
    (nodes: string) => `minimax needs ${nodes}`,
    (nodes) => `极小极大需 ${nodes} 个节点`,
  ),
  countsHelp: both(
    "Nodes generated so far; moves pruned so far; nodes in the whole tree. The root is not counted.",
    "目前生成的节点数；目前剪掉的走法数；整棵树的节点数。均不含根节点。",
  ),
  searching: both(
    (nodes: number) => `Searching: ${count(nodes)} nodes`,
    (nodes) => `正在搜索：${count(nodes)} 个节点`,
  ),
  solvingNodes: both(
    (nodes: number) => `Solving: ${count(nodes)} nodes`,
    (nodes) => `正在求解：${count(nodes)} 个节点`,
  ),
  solvingCancelled: both(
    "Solving was cancelled. It starts again at the next change.",
    "已取消求解，下次修改后会重新开始。",
  ),
  reading: both("Reading…", "正在读取…"),
  onlyTheStart: both(
    (length: number) => `The start of ${count(length)} characters`,
    (length) => `共 ${count(length)} 个字符，只显示开头`,
  ),
  editWhole: both("Edit the whole text", "编辑全文"),
  working: both("Working…", "正在计算…"),

  export: both("Export", "导出"),
  exportable: both({ tree: "The tree", map: "The map" }, { tree: "搜索树", map: "全景图" }),
  blank: both("Blank, to be solved by hand", "空白题面，供手工求解"),
  hidesLeaves: both(
    "This tree is too large to draw whole, so some of its leaves are hidden and it cannot be solved from the picture.",
    "这棵树太大，无法完整画出，部分叶节点被隐藏，因此无法据图求解。",
  ),
  yourSheet: both("Your sheet", "你的答卷"),
  greyscale: both("Greyscale", "灰度"),
  thisStep: both("This step", "当前步骤"),
  frames: both("Numbered frames for slides", "幻灯片用的连续帧"),
  fromStep: both("From step", "起始步"),
  toStep: both("To step", "结束步"),
  tooManyFrames: both(
    (most: number) => `Choose from 1 to ${most} steps of this search.`,
    (most) => `请选择本次搜索中的 1 至 ${most} 步。`,
  ),
  asTest: both("For the course's autograder", "用于课程的自动评分器"),
  testPair: both(".test and .solution", ".test 与 .solution"),

  legend: both(
    "▲ maximises, ▼ minimises and ● averages. ≤2 is a bound on a value, and [1, 4] is a range. Blue is the line being searched, purple the line already secured, and green the best line in the end. Pale nodes are not yet visited. A dashed branch with a red ✕ is pruned. A soft triangle is a folded subtree, red as far as it was pruned, or purple if the transposition table gave its value. An edge that ends in dots stands for several moves. In Monte Carlo search, 3/5 is wins/visits and a zigzag is a simulation.",
    "▲ 取最大值，▼ 取最小值，● 取平均值。≤2 是值的界，[1, 4] 是值的范围。蓝色是正在搜索的路线，紫色是已有保证的路线，绿色是最终的最佳路线。浅色节点尚未访问。带红色 ✕ 的虚线分支已被剪掉。淡色三角形是折叠的子树：红色部分已被剪掉，紫色表示它的值由置换表给出。以圆点结尾的边代表连续几步。在蒙特卡洛树搜索中，3/5 是胜数/访问数，折线是一次模拟。",
  ),

  depthLowered: both(
    "The depth was lowered, so that this game opens at once. A search that stops this early may choose a losing move.",
    "已降低深度，以便立即打开此博弈。这么浅的搜索可能选出会输的走法。",
  ),
  tableAdded: both(
    "The transposition table was turned on, so that this game is solved at once.",
    "已启用置换表，以便立即解出此博弈。",
  ),
  workerDied: both(
    "The background work stopped unexpectedly. Nothing was lost; try again.",
    "后台计算意外中止。内容没有丢失，请重试。",
  ),
  workerForbidden: both(
    "This needs a background worker, which this site or browser forbids. Save the page and open it from your computer, or ask the site to allow “worker-src blob:”.",
    "这需要后台线程（Worker），但本网站或浏览器禁止使用。请把页面保存到电脑上再打开，或请网站允许“worker-src blob:”。",
  ),
  recovered: both(
    "prunelab hit a fault and restarted. Your work is intact.",
    "prunelab 遇到故障并已重启，你的内容完好无损。",
  ),
  setAside: both(
    "This scene keeps causing a fault, so it was set aside in My work.",
    "此场景反复引发故障，已将其存入“我的内容”。",
  ),
  unreadable: both("The file could not be read.", "无法读取该文件。"),
  noWasm: both(
    "prunelab could not start. It needs a browser with WebAssembly.",
    "prunelab 无法启动，它需要支持 WebAssembly 的浏览器。",
  ),
};
