// The Lessons tab, and the frame of a lesson.

import { both, counted } from "./both";

export const lessonWords = {
  groups: both<Record<string, string>>(
    {
      basics: "The basics",
      pacman: "Pacman",
      games: "Board games",
      further: "Going further",
      teaching: "For teachers",
    },
    { basics: "基础", pacman: "吃豆人", games: "棋类", further: "进阶", teaching: "教师用" },
  ),
  pages: both("Pages of the lesson", "教程的各页"),
  pageOf: both(
    (page: number, pages: number) => `${page} of ${pages}`,
    (page, pages) => `第 ${page} / ${pages} 页`,
  ),
  pageCount: both(
    (pages: number) => counted(pages, "page"),
    (pages) => `${pages} 页`,
  ),
  answered: both(
    (questions: number) => `${counted(questions, "question")} answered`,
    (questions) => `已答 ${questions} 题`,
  ),
  skip: both("Skip", "跳过"),
  onPage: both(
    (page: number, problem: string) => `Page ${page}, ${problem.replace(/^Line/, "line")}`,
    (page, problem) => `第 ${page} 页，${problem}`,
  ),
  menu: both("This lesson", "本教程"),
  nextLesson: both("Next lesson", "下一课"),
  leave: both("Try it yourself", "自己试试"),
  changed: both("This is no longer the search that the lesson describes.", "当前搜索已不是本课所讲的那个。"),
  aboutStep: both(
    (step: number) => `(At step ${step})`,
    (step) => `（第 ${step} 步时）`,
  ),
  restorePage: both("Back to the lesson", "回到教程"),
};
