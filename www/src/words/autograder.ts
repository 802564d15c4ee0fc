import { both, count, counted } from "./both";

export const autograderWords = {
  log: both("Paste the autograder's output", "粘贴自动评分器的输出"),
  title: both("Why do your tests fail?", "测试为什么没有通过？"),
  logIntro: both(
    "Paste the autograder's output into the box. With the course's tests, the log is enough to name the common mistakes and replay them.",
    "把自动评分器的输出粘贴到文本框中。有了课程的测试文件，仅凭日志就能指出常见错误，并重演出错的过程。",
  ),
  replayMistake: both("Replay a mistake", "重演常见错误"),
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
  courseTests: both(
    (tests: number, faulty: number) =>
      `The folder has ${counted(tests, "test")}${faulty ? `, ${count(faulty)} with a problem in the files` : ""}`,
    (tests, faulty) => `文件夹中有 ${count(tests)} 个测试${faulty ? `，其中 ${count(faulty)} 个的文件有问题` : ""}`,
  ),
  notYourResults: both(
    "Open a test to see prunelab's own search on it. This list says nothing about your code.",
    "打开一个测试，可查看 prunelab 自己如何搜索它。此列表与你的代码是否正确无关。",
  ),
  playsYourAgent: both(
    "The course scores your own agent on this test. It opens here with a built-in agent, so the score is not yours.",
    "课程用此测试给你自己的智能体打分。在这里打开的是内置智能体的对局，得分不是你的。",
  ),
  solutionDiffers: both(
    (detail: string) => `The solution file disagrees with a right search: ${detail}.`,
    (detail) => `答案文件与正确的搜索不符：${detail}。`,
  ),
  yourRun: both(
    (passed: number, failed: number) => `Your log: ${passed} passed, ${failed} failed`,
    (passed, failed) => `你的日志：${passed} 个通过，${failed} 个失败`,
  ),
  differences: both("Where your search differs", "你的搜索有何不同"),
  showIt: both("Show where it diverges", "看它在哪一步出错"),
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
    (mazes: string) =>
      `Some tests need mazes from the course's layouts folder: ${mazes}. Add that folder to open them.`,
    (mazes) => `有些测试需要课程 layouts 文件夹中的迷宫：${mazes}。添加该文件夹即可打开它们。`,
  ),
  folderUnreadable: both(
    "This browser cannot read a dropped folder here. Use “Choose the course folder…” instead.",
    "此浏览器在这里无法读取拖入的文件夹，请改用“选择课程文件夹…”。",
  ),
  beware: both(
    (warning: string) => `Note: ${warning}.`,
    (warning) => `注意：${warning}。`,
  ),
  mistake: both("Mistake", "错误"),
  none: both("none", "无"),
};
