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
  reproduces: both(
    (tests: number) => `This reproduces your output on all ${tests} tree tests.`,
    (tests) => `它能完全重现你在全部 ${tests} 个树测试上的输出。`,
  ),
  noMatch: both(
    "No mistake in the catalogue, alone or in a pair, reproduces this log.",
    "错误目录中没有任何单个错误或两个错误的组合能重现这份日志。",
  ),
  noTreeFailed: both(
    "None of the failed tests is a tree that can be replayed, so no mistake can be named.",
    "失败的测试中没有可以重放的树，因此无法指出具体错误。",
  ),
  port: both(
    (order: string) =>
      `Your agent may be right. Some Python 3 ports list moves in the order ${order} yet ship the usual solution file; correct alpha-beta then fails only the game test. To check, print gameState.getLegalActions(0) at that test's first turn: the solution expects West, Stop, East. If you see that order, look for a successor generated twice, or moves that your code reorders.`,
    (order) =>
      `你的智能体可能是对的。有些 Python 3 移植版按 ${order} 的顺序列出走法，却沿用原来的答案文件，这时正确的 α-β 只会在整局测试上失败。检查方法：在该测试的第一回合打印 gameState.getLegalActions(0)，答案文件期望的顺序是 West、Stop、East。如果你看到的正是这个顺序，请检查是否重复生成了后继，或重排了走法。`,
  ),
  raised: both(
    (message: string) => `The run ended in an exception, so later tests did not run: ${message}`,
    (message) => `运行因异常而中止，后面的测试没有执行：${message}`,
  ),
  cutShort: both("The log is cut short; only what it shows was used.", "日志不完整，只使用了其中已有的部分。"),
  leftOut: both(
    (tests: string) => `Left out, as their files are missing or of another edition: ${tests}`,
    (tests) => `以下测试的文件缺失或版本不同，未予采用：${tests}`,
  ),
  differences: both("Where your search differs", "你的搜索有何不同"),
  playsInstead: both(
    (found: string, expected: string) => `plays ${found} instead of ${expected}`,
    (found, expected) => `选择了 ${found} 而不是 ${expected}`,
  ),
  alsoGenerates: both(
    (names: string) => `also generates ${names}`,
    (names) => `多生成了 ${names}`,
  ),
  doesNotGenerate: both(
    (names: string) => `does not generate ${names}`,
    (names) => `没有生成 ${names}`,
  ),
  showIt: both("Show where it goes astray", "看它在哪一步出错"),
  rightSearch: both("The right search", "正确的搜索"),
  mistake: both("Mistake", "错误"),
  none: both("none", "无"),
};
