import type { Verdict } from "../engine";
import { both } from "./both";

export const autograderWords = {
  log: both("Paste the autograder's output", "粘贴自动评分器的输出"),
  chooseCourse: both("Choose the course folder…", "选择课程文件夹…"),
  courseHow: both(
    "Or drop it on the page. Its files stay in this browser.",
    "也可把它拖到页面上。文件只保存在本浏览器中。",
  ),
  forgetCourse: both("Forget these files", "清除这些文件"),
  noCourseFiles: both(
    "There is no .test, .solution or .lay file among these.",
    "其中没有 .test、.solution 或 .lay 文件。",
  ),
  verdicts: both<Record<Verdict, string>>(
    { passed: "✓ pass", failed: "✗ fail", skipped: "– skip" },
    { passed: "✓ 通过", failed: "✗ 失败", skipped: "– 跳过" },
  ),
  totals: both(
    (passed: number, failed: number, skipped = 0) =>
      `${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}`,
    (passed, failed, skipped = 0) => `${passed} 个通过，${failed} 个失败${skipped ? `，${skipped} 个跳过` : ""}`,
  ),
  ourRun: both("prunelab's own search: ", "prunelab 自身的搜索："),
  yourRun: both("Your log: ", "你的日志："),
  differences: both("Where your search differs", "你的搜索有何不同"),
  showIt: both("Show where it goes astray", "看它在哪一步出错"),
  rightSearch: both("The right search", "正确的搜索"),
  rightSearchOf: both(
    (test: string) => `${test}: the right search`,
    (test) => `${test}：正确的搜索`,
  ),
  loggedSearch: both("Your search, as the log shows it", "日志所显示的你的搜索"),
  loggedKey: both(
    "Dashed nodes were never generated. ◆\u00a0marks what only that search generates.",
    "虚线节点从未生成。◆\u00a0标出只有该搜索生成的节点。",
  ),
  inQuestion: both(
    (question: string) => `${question}: `,
    (question) => `${question}：`,
  ),
  lineOf: both(
    (file: string, line: number) => `${file}, line ${line}`,
    (file, line) => `${file} 第 ${line} 行`,
  ),
  mazesMissing: both(
    (mazes: string) => `Some tests need mazes from the course's layouts folder: ${mazes}. Add that folder to run them.`,
    (mazes) => `有些测试需要课程 layouts 文件夹中的迷宫：${mazes}。添加该文件夹即可运行它们。`,
  ),
  folderUnreadable: both(
    "This browser cannot read a dropped folder here. Use “Choose the course folder…” instead.",
    "此浏览器在这里无法读取拖入的文件夹，请改用“选择课程文件夹…”。",
  ),
  beware: both(
    (hazard: string) => `Note: ${hazard}.`,
    (hazard) => `注意：${hazard}。`,
  ),
  mistake: both("Mistake", "错误"),
  none: both("none", "无"),
};
