// Doing homework, and handing it in.

import type { Completion } from "../engine";
import { both, counted } from "./both";

export const homeworkWords = {
  homework: both("Homework", "作业"),
  askSheet: both("Search the whole tree, and choose the move", "搜索整棵树，并选出走法"),
  useBounds: both(
    "Every leaf lies within the range on the left. Prune all that this allows, at and below chance nodes too.",
    "每个叶节点的值都在左侧标出的范围内。请利用这一点剪枝，包括机会节点及其下方。",
  ),
  eachPlayer: both("Player i maximises the ith number.", "玩家 i 最大化第 i 个数。"),
  size: both(
    (questions: number, points: number) => `${counted(questions, "question")} · ${counted(points, "point")}`,
    (questions, points) => `${questions} 题 · 共 ${points} 分`,
  ),
  points: both(
    (points: number) => counted(points, "point"),
    (points) => `${points} 分`,
  ),
  yourId: both("Your student id", "你的学号"),
  aboutId: both(
    "Type it exactly as your course has it. Your answers are saved in this browser as you go.",
    "请按课程名单上的写法准确填写。你的答案会随时保存在本浏览器中。",
  ),
  aboutChanging: both(
    (id: string) =>
      `Each id has its own trees, so answers do not carry over. What you answered as ${id} is kept, and comes back when you type that id again.`,
    (id) => `每个学号的博弈树不同，所以答案不会带过去。以 ${id} 作答的内容仍会保留，再次输入该学号即可找回。`,
  ),
  start: both("Start", "开始"),
  useId: both("Use this id", "使用此学号"),
  idIs: both(
    (id: string) => `Id ${id}`,
    (id) => `学号 ${id}`,
  ),
  changeId: both("Change the id", "更改学号"),
  leave: both("Leave", "退出"),
  left: both(
    "Your answers are saved. To go on, open the homework from My work, or by its link.",
    "你的答案已保存。要继续作答，请从“我的内容”或原来的链接打开作业。",
  ),
  locked: both("That cannot be done during homework.", "做作业时不能进行此操作。"),
  questions: both("Questions", "题目"),
  question: both(
    (number: number) => `Question ${number}`,
    (number) => `第 ${number} 题`,
  ),
  completions: both<Record<Completion["code"], string>>(
    { blank: "Blank", unfinished: "Unfinished", unreadable: "Cannot be read", answered: "Answered" },
    { blank: "未作答", unfinished: "未做完", unreadable: "无法读取", answered: "已作答" },
  ),
  unreadable: both(
    (text: string) => `“${text}” cannot be read as an answer.`,
    (text) => `无法把“${text}”读作答案。`,
  ),
  noneOrAll: both("You can also type “never” or “always”.", "也可以填“从不”或“总是”。"),
  none: both("No leaf is pruned", "没有叶节点被剪掉"),
  noneEver: both("No leaf can be pruned", "没有叶节点可能被剪掉"),
  handIn: both("Hand in", "交作业"),
  answered: both(
    (answered: number, questions: number) => `${answered} of ${counted(questions, "question")} answered`,
    (answered, questions) => `共 ${questions} 题，已答 ${answered} 题`,
  ),
  takeAnswers: both("Download your answers, or copy them.", "下载或复制你的答案。"),
  download: both("Download the file", "下载文件"),
  asText: both("Or as text, for a box on the course site", "或复制文本，粘贴到课程网站的输入框"),
  submit: both("Submit that on your course site.", "到课程网站上提交该文件或文本。"),
  nothingIsSent: both(
    "This page sends nothing to your teacher. If you change an answer later, hand in again.",
    "本页不会把任何内容发给老师。之后若修改了答案，需要重新交一次。",
  ),
  downloaded: both(
    (name: string) => `Now submit “${name}” on your course site.`,
    (name) => `现在请到课程网站上提交“${name}”。`,
  ),
};
