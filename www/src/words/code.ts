// Around the student's own code. What is found in it is worded in `faults.ts`.
import type { PythonTrouble } from "../engine/python";
import type { AgentVerdict } from "../python/messages";
import { both, counted } from "./both";

export const codeWords = {
  courseViews: both({ code: "Python", log: "Log and tests" }, { code: "Python", log: "日志与测试" }),
  title: both("Where does your search go wrong?", "你的搜索错在哪里？"),
  invitation: both(
    "Drop your multiAgents.py on this page, or paste it into the editor.",
    "把你的 multiAgents.py 拖到本页，或粘贴到编辑器中。",
  ),
  pressRun: both("Press Run.", "请点击“运行”。"),
  yourCode: both("Your multiAgents.py", "你的 multiAgents.py"),
  pasteCode: both("Paste your multiAgents.py here", "在此粘贴你的 multiAgents.py"),
  codeIntro: both(
    "Your minimax, alpha-beta and expectimax are run on hundreds of small trees. You see the smallest on which one goes wrong, and the line that does it.",
    "你的极小极大、α-β 剪枝和期望最大搜索会在几百棵小树上运行。若有错，就显示出错的最小一棵树，并指出是哪一行。",
  ),
  codeStaysHere: both("It runs in this browser, and nothing is uploaded.", "代码只在本浏览器中运行，不会上传。"),
  editorKeys: both(
    "Ctrl+Enter runs. Tab indents; Esc leaves the editor.",
    "Ctrl+Enter 运行，Tab 缩进，Esc 离开编辑器。",
  ),
  python2: both("Python 2", "Python 2"),
  run: both("Run", "运行"),
  runMyCode: both("Run my code to find the line", "运行我的代码，找出是哪一行"),
  downloadCode: both("Download", "下载"),
  activities: both(
    { starting: "Starting Python…", running: "Running…" },
    { starting: "正在启动 Python…", running: "正在运行…" },
  ),
  pythonTroubles: both<Record<PythonTrouble, string>>(
    {
      missing:
        "Running code needs the file python.js in the same folder as this page, and so do a class's files, and a file that is not plain UTF-8.",
      otherBuild:
        "The python.js beside this page is from another version of prunelab. Put the two files of one version together.",
      notCarried: "This file holds a lesson, and no Python. To run code or mark a class, open prunelab itself.",
      cannotStart: "Python could not start in this browser.",
      died: "Python itself ended while it ran the code.",
    },
    {
      missing: "运行代码、批改全班作业，以及读写非普通 UTF-8 的文件，都需要与本页面位于同一文件夹的 python.js。",
      otherBuild: "本页面旁的 python.js 来自另一个版本的 prunelab。请使用同一版本的两个文件。",
      notCarried: "此文件只包含教程，不含 Python。要运行代码或批改作业，请打开完整的 prunelab。",
      cannotStart: "Python 无法在此浏览器中启动。",
      died: "运行代码时，Python 本身退出了。",
    },
  ),
  linkToExample: both("A link to this game, with the right search", "指向此局面及正确搜索的链接"),
  linkLacksCode: both(
    "No link or scene carries your code. To send that, use Download.",
    "链接和场景都不包含你的代码。要发送代码，请用“下载”。",
  ),
  noCodeInEmbed: both(
    "An embedded view runs no code. Open the full page for that.",
    "嵌入视图不运行代码，请打开完整页面。",
  ),
  agentClasses: both("Your classes and functions", "你的类和函数"),
  agentVerdicts: both<Record<AgentVerdict, string>>(
    { right: "right", wrong: "wrong", unwritten: "not written yet", unjudged: "not judged" },
    { right: "正确", wrong: "有错", unwritten: "尚未编写", unjudged: "无法判定" },
  ),
  isRight: both(
    (name: string, trees: number, turns: number) =>
      `${name} is right on all ${trees} trees and ${turns} turns of Pacman.`,
    (name, trees, turns) => `${name} 在全部 ${trees} 棵树和吃豆人对局的 ${turns} 个回合中都搜索正确。`,
  ),
  isUnwritten: both(
    (name: string) => `${name} is not written yet.`,
    (name) => `${name} 尚未编写。`,
  ),
  isUnjudged: both(
    (name: string) => `${name} is not judged.`,
    (name) => `无法判定 ${name} 是否正确。`,
  ),
  wrongOn: both(
    (wrong: number, trees: number) => `Wrong on ${wrong} of ${counted(trees, "tree")}.`,
    (wrong, trees) => `${trees} 棵树中有 ${wrong} 棵出错。`,
  ),
  wrongOnlyInMaze: both("Wrong only in a game.", "只在对局中出错。"),
  failsTests: both(
    (tests: number) =>
      tests > 0 ? `Your class fails ${tests} of the course's trees.` : "The course's own trees do not show it.",
    (tests) => (tests > 0 ? `课程的测试树中有 ${tests} 棵未通过。` : "课程自带的测试树查不出这个错误。"),
  ),
  ranOn: both("Your code ran on from here. The rest is not shown.", "你的代码在此之后仍在运行，其余部分不再显示。"),
  goesWrongHere: both("It goes wrong here.", "就在这里出错。"),
  goesWrongAt: both(
    (line: number) => `This step goes wrong at line ${line}.`,
    (line) => `这一步在第 ${line} 行出错。`,
  ),
  divergences: both("Divergences from the right search", "与正确搜索的分歧"),
  findingAt: both(
    (kind: string, line?: number) => (line ? `${kind}, line ${line}` : kind),
    (kind, line) => (line ? `${kind}，第 ${line} 行` : kind),
  ),
  goToLine: both(
    (line: number) => `Go to line ${line}`,
    (line) => `转到第 ${line} 行`,
  ),
  litLines: both(
    (lines: number): string => (lines === 1 ? "Line" : "Lines"),
    () => "相关行",
  ),
  onTree: both(
    (ghosts: number, depth: number) => `This tree has ${counted(ghosts, "ghost")} and depth ${depth}.`,
    (ghosts, depth) => `这棵树有 ${ghosts} 个幽灵，深度为 ${depth}。`,
  ),
  inMaze: both(
    (name: string, turn: number) => `This is the maze ${name}, turn ${turn}.`,
    (name, turn) => `这是迷宫 ${name} 的第 ${turn} 回合。`,
  ),
  yourSearch: both("Your search", "你的搜索"),
  editedSinceRun: both("Edited since this run", "此次运行后已修改"),
  variables: both("Variables", "变量"),
  printed: both("Printed", "打印输出"),
  autograde: both("Autograde", "自动评分"),
  allQuestions: both("All questions", "全部题目"),
  gradedWithout: both(
    (name: string) =>
      `“${name}” cannot be imported here, and was skipped. If your Python lacks it too, the autograder stops there and gives no marks.`,
    (name) => `这里无法导入“${name}”，已跳过。如果你的 Python 也没有它，自动评分器会在导入处中止，不给分。`,
  ),
  gradedWithoutUsed: both(
    (name: string) => `The code uses “${name}”, which is not available here, so these marks say nothing about it.`,
    (name) => `代码用到了“${name}”，而这里没有它，所以这些分数不能说明代码的对错。`,
  ),
  files: both("Files", "文件"),
  openCode: both("Open multiAgents.py…", "打开 multiAgents.py…"),
  courseAdds: both(
    "Drop the whole course folder, and its own tests and autograder run too.",
    "拖入整个课程文件夹，还可运行课程自己的测试和自动评分器。",
  ),
  folderHasCode: both(
    "The folder has another multiAgents.py than the one in the editor.",
    "文件夹中的 multiAgents.py 与编辑器中的不同。",
  ),
  runIt: both("Run that one", "运行文件夹中的"),
  linesOfCode: both(
    (lines: number) => `Python, ${counted(lines, "line")}`,
    (lines) => `Python，${lines} 行`,
  ),
};
