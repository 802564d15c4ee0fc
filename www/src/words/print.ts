// Printing: slides, handouts and worksheets.

import { both, counted, listed } from "./both";

export const printWords = {
  open: both("Print…", "打印…"),
  print: both("Print", "打印"),
  back: both("Back", "返回"),
  titles: both({ tour: "The search, step by step", worksheet: "Worksheet" }, { tour: "逐步搜索", worksheet: "练习卷" }),
  form: both("What to print", "打印内容"),
  forms: both({ handout: "Handout", slides: "Slides" }, { handout: "讲义", slides: "幻灯片" }),
  answers: both("Answers", "答案"),
  places: both(
    { after: "On pages of their own", without: "Left out", alone: "Only the answers" },
    { after: "另起一页附在后面", without: "不打印", alone: "只打印答案" },
  ),
  how: both("For a file, press Print and choose “Save as PDF”.", "如需文件，请按“打印”，再选择“另存为 PDF”。"),
  // Chromium ignores `break-before: right`, which would leave the back blank.
  twoSided: both(
    "Printed on both sides, the answers may start on the back of a question. To keep them apart, print them separately.",
    "双面打印时，答案可能印在题目的背面。如需分开，请单独打印答案。",
  ),
  slidesHow: both(
    (pages: number) =>
      `${counted(pages, "page")}, one for each click. For a file, press Print and choose “Save as PDF”.`,
    (pages) => `共 ${pages} 页，每按一次翻页笔对应一页。如需文件，请按“打印”，再选择“另存为 PDF”。`,
  ),
  unfinished: both(
    "This was printed before all its pages were ready, so some are missing.",
    "打印时页面尚未全部生成，因此内容不完整。",
  ),
  needsTime: both(
    "This takes longer than the browser waits. Choose “Print…” under “This lesson”.",
    "这部分耗时较长，浏览器无法等待。请在“本教程”中选择“打印…”。",
  ),
  page: both(
    (page: number) => `Page ${page}`,
    (page) => `第 ${page} 页`,
  ),
  problemOn: both(
    (where: string, problem: string) => `${where}: ${problem.replace(/^Line/, "line")}`,
    (where, problem) => `${where}：${problem}`,
  ),
  tooManySlides: both(
    (most: number) => `The slides stop here, since at most ${counted(most, "page")} are printed.`,
    (most) => `最多只打印 ${most} 页，幻灯片到此为止。`,
  ),
  tooManyWords: both("Its words do not fit on a slide.", "文字太多，一张幻灯片放不下。"),
  firstGameOnly: both("The second game is not printed.", "第二局对局未打印。"),
  printsSmall: both("This tree is too wide to print legibly.", "这棵树太宽，打印出来会看不清。"),

  nameLine: both("Name", "姓名"),
  answerLine: both("Answer", "答"),
  exercise: both(
    (number: number) => `Exercise ${number}`,
    (number) => `练习 ${number}`,
  ),
  question: both(
    (number: number) => `Question ${number}`,
    (number) => `第 ${number} 题`,
  ),
  points: both(
    (points: number) => counted(points, "point"),
    (points) => `${points} 分`,
  ),
  inAll: both(
    (questions: number, points: number) => `${counted(questions, "question")}, ${counted(points, "point")}`,
    (questions, points) => `共 ${questions} 题，${points} 分`,
  ),
  answersTo: both(
    (title: string) => `Answers: ${title}`,
    (title) => `答案：${title}`,
  ),
  withAnswers: both(
    (page: number, question: number) => `Page ${page} works through question ${question}, so it is with the answers.`,
    (page, question) => `第 ${page} 页讲解的是第 ${question} 题的例子，因此放在答案部分。`,
  ),

  fillIn: both(
    {
      windows:
        "Write each node’s value, with α and β as they stand when it returns. Strike out the pruned edges, and mark the root’s move.",
      cuts: "Write each node’s value, strike out the pruned edges, and mark the root’s move.",
      values: "Write each node’s value, and mark the root’s move.",
      bounds:
        "Every leaf lies within the range on the left. Prune all that this allows, at and below chance nodes too. Write each node’s backed-up value or bound, strike out the pruned edges, and mark the root’s move.",
      players: "Player i maximises the ith number. Write each player’s number at each node, and mark the root’s move.",
    },
    {
      windows: "写出各节点的值以及返回时的 α 和 β，划掉被剪的边，并标出根节点选择的走法。",
      cuts: "写出各节点的值，划掉被剪的边，并标出根节点选择的走法。",
      values: "写出各节点的值，并标出根节点选择的走法。",
      bounds:
        "每个叶节点的值都在左侧标出的范围内。请利用这一点剪枝，包括机会节点及其下方。写出各节点的倒推值或界，划掉被剪的边，并标出根节点选择的走法。",
      players: "玩家 i 最大化第 i 个数。在每个节点写出各玩家的数，并标出根节点选择的走法。",
    },
  ),
  mindEnds: both("Mind whether each end counts.", "注意端点是否包含在内。"),
  keyTies: both(
    (moves: string[]) => `It ties with ${listed(moves)}; the search keeps the first.`,
    (moves) => `${moves.join("、")}与它同样好；搜索保留最先找到的那个。`,
  ),
  prunable: both(
    (leaves: string[]) => `Some values prune ${listed(leaves)}.`,
    (leaves) => `存在某些取值，能剪掉 ${leaves.join("、")}。`,
  ),
};
