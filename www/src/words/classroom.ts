// The class table, and the lesson that is made of a class's mistakes.
import type { Score } from "../engine";
import type { CellVerdict } from "../python/messages";
import { both, count, counted } from "./both";

export const classroomWords = {
  nearest: both(
    (id: string) => `The nearest there is ${id}.`,
    (id) => `名单中最接近的是 ${id}。`,
  ),
  markAClass: both("Mark a class", "批改全班"),
  invitation: both(
    "Drop the zip from your course site here, with hand-ins or with Python. You get a table for the gradebook, and the mistakes to go over again.",
    "把从课程网站下载的压缩包拖到这里，答卷或 Python 代码均可。你会得到一张成绩表，以及需要重讲的常见错误。",
  ),
  chooseFiles: both("Choose a zip or files…", "选择压缩包或文件…"),
  chooseFolder: both("Choose a folder…", "选择文件夹…"),
  staysHere: both(
    "Nothing is uploaded or stored. Python runs in this browser, and each student's is kept apart.",
    "不会上传或保存任何内容。Python 只在本浏览器中运行，每名学生的代码相互隔离。",
  ),
  hasRoster: both(
    (students: number) => `The roster has ${counted(students, "student")}.`,
    (students) => `名单上有 ${count(students)} 名学生。`,
  ),
  hasLesson: both("The lesson is here, and waits for its hand-ins.", "已收到教程，请再拖入答卷。"),
  notInEmbed: both(
    "An embedded view marks no class. Open the full page for that.",
    "嵌入视图不能批改作业，请打开完整页面。",
  ),

  needsLesson: both(
    (handIns: number) =>
      `To mark ${handIns === 1 ? "this hand-in" : `these ${count(handIns)} hand-ins`}, drop your own copy of the lesson that was set.`,
    (handIns) => `要批改这 ${count(handIns)} 份答卷，请把布置作业时用的教程（你自己的那一份）拖到这里。`,
  ),
  chooseLesson: both("Choose the lesson…", "选择教程…"),
  otherLesson: both(
    "The hand-ins cannot be marked against that file. It must be your own copy of the lesson that was set, and not the students' copy.",
    "不能用这个文件批改这些答卷。需要的是布置作业时你自己的那份教程，而不是发给学生的副本。",
  ),
  hasTable: both("There is a table already", "已经有一张表"),
  addOrReplace: both(
    "Add these files to it if they are more students. If they are a newer download or other work, replace it.",
    "如果这些文件来自更多的学生，请加入表中；如果是重新下载的或另一次作业，请替换。",
  ),
  otherKind: both("Hand-ins and Python cannot share a table.", "答卷和 Python 代码不能放在同一张表中。"),
  addToTable: both("Add to the table", "加入表中"),
  replaceTable: both("Replace the table", "替换这张表"),
  added: both(
    (senders: number) => `${count(senders)} more added to the table.`,
    (senders) => `已加入 ${count(senders)} 份。`,
  ),

  pasted: both("pasted.txt", "粘贴.txt"),
  table: both("Class table", "全班成绩表"),
  homework: both("Homework", "作业"),
  python: both("Python submissions", "Python 作业"),
  handIns: both(
    (number: number) => counted(number, "hand-in"),
    (number) => `${count(number)} 份答卷`,
  ),
  submissions: both(
    (number: number) => counted(number, "submission"),
    (number) => `${count(number)} 份提交`,
  ),
  mean: both(
    (mean: number, most: number) => `mean ${mean} of ${most}`,
    (mean, most) => `平均 ${mean} 分（满分 ${most}）`,
  ),
  onRoster: both(
    (students: number) => `${count(students)} on the roster`,
    (students) => `名单上有 ${count(students)} 人`,
  ),
  add: both("Roster and files", "名单与文件"),
  addRoster: both("Add a roster…", "添加名单…"),
  addLate: both("Add late work…", "添加迟交的作业…"),
  addTests: both("Score with the course's folder…", "用课程文件夹中的测试评分…"),
  changeLesson: both("Mark against another lesson…", "换一份教程批改…"),
  discard: both("Close this class", "关闭这个班的批改"),
  downloadCsv: both("Download CSV", "下载 CSV"),
  downloadSheets: both("Marked sheets", "下载批改结果"),
  partial: both(
    (title: string) => `${title} (partial)`,
    (title) => `${title}（未完成）`,
  ),

  marking: both(
    (handIns: number) => `Marking ${counted(handIns, "hand-in")}…`,
    (handIns) => `正在批改 ${count(handIns)} 份答卷…`,
  ),
  notMarked: both("Marking was cancelled.", "批改已取消。"),
  writingSheets: both("Making the marked sheets…", "正在生成批改结果…"),
  judged: both(
    (done: number, all: number) => `${count(done)} of ${count(all)} judged`,
    (done, all) => `已检查 ${count(done)} 份，共 ${count(all)} 份`,
  ),
  stopped: both(
    (done: number, all: number) =>
      `The run stopped after ${count(done)} of ${count(all)}, so this table and its CSV are partial.`,
    (done, all) => `检查在第 ${count(done)} 份后停止（共 ${count(all)} 份），这张表及其 CSV 都不完整。`,
  ),
  goOn: both("Continue", "继续"),

  commonest: both("Commonest mistakes", "最常见的错误"),
  students: both(
    (number: number) => counted(number, "student"),
    (number) => `${count(number)} 名学生`,
  ),
  noOneCause: both(
    (title: string) => `No known mistake gives exactly their answers${title && ` to “${title}”`}.`,
    (title) => `已知的常见错误都不能解释${title && `“${title}”的`}这些答案。`,
  ),
  wrongTicks: both(
    (title: string) => `They did not tick just the right choices${title && ` in “${title}”`}.`,
    (title) => `${title && `“${title}”中`}所选的选项不完全正确。`,
  ),
  showWho: both("Show who made this mistake", "查看哪些学生犯了这个错误"),
  showAll: both(
    (groups: number) => `Show all ${groups}`,
    (groups) => `显示全部 ${groups} 种`,
  ),
  showFewer: both("Show three", "只显示三种"),
  makeLesson: both("Make these a lesson", "生成讲评课"),
  lessonTitle: both("What to go over again", "错题讲评"),
  lessonIs: both(
    "The commonest mistakes in your work. Try each question before we look at the right step.",
    "作业中最常见的错误。每道题先自己做，再看正确的步骤。",
  ),
  rightStep: both(
    "Here is the right step, at one place where it went wrong.",
    "下面是一处出错的地方，以及正确的做法。",
  ),

  find: both("Find a name or an id", "查找姓名或学号"),
  all: both("All", "全部"),
  noneShown: both("No row fits.", "没有符合条件的行。"),
  showEveryone: both("Show everyone", "显示全部"),
  student: both("Student", "学生"),
  id: both("Id", "学号"),
  status: both("Notes", "备注"),
  totalOf: both(
    (most: number) => `Total / ${most}`,
    (most) => `总分 / ${most}`,
  ),
  scoreOf: both(
    (most: number) => `Score / ${most}`,
    (most) => `得分 / ${most}`,
  ),
  scoredBy: both(
    (questions: string[], folder: string) => `scored on ${questions.join(", ")} of ${folder}`,
    (questions, folder) => `按 ${folder} 的 ${questions.join("、")} 评分`,
  ),
  cannotScore: both(
    (folder: string) => `no question of ${folder} can be scored here`,
    (folder) => `${folder} 中没有能在这里评分的题目`,
  ),
  inSearch: both(
    (mistake: string, search: string) => `${search}: ${mistake}`,
    (mistake, search) => `${search}：${mistake}`,
  ),
  scoreIs: both("On the course's tests of the three searches", "在课程对三种搜索的测试上的得分"),
  question: both(
    (number: number) => `Q${number}`,
    (number) => `题${number}`,
  ),
  worth: both(
    (title: string, points: number) => `${title} (${counted(points, "point")})`,
    (title, points) => `${title}（${points} 分）`,
  ),
  functions: both("Functions", "函数"),
  verdicts: both<Record<Score["verdict"], string>>(
    {
      right: "Right",
      partly: "Partly right",
      wrong: "Wrong",
      blank: "Not answered",
      unmatched: "No answer to this very question",
      unmarked: "To be marked by hand",
    },
    {
      right: "正确",
      partly: "部分正确",
      wrong: "错误",
      blank: "未作答",
      unmatched: "没有与这道题对应的答案",
      unmarked: "需人工批改",
    },
  ),
  codeVerdicts: both<Record<CellVerdict, string>>(
    {
      right: "✓ right",
      runs: "✓ no fault seen",
      doubtful: "has advice",
      unwritten: "not written",
      unjudged: "not judged",
      wrong: "✗ wrong",
    },
    {
      right: "✓ 正确",
      runs: "✓ 未发现问题",
      doubtful: "有建议",
      unwritten: "未编写",
      unjudged: "无法判定",
      wrong: "✗ 有错",
    },
  ),
  wrongOn: both(
    (wrong: number, trees: number) => `✗ wrong on ${count(wrong)} of ${count(trees)}`,
    (wrong, trees) => `✗ ${count(trees)} 棵中错 ${count(wrong)} 棵`,
  ),
  /** Each has a name, and what it means. */
  statuses: both(
    {
      unknown: ["Not on the roster", "Nobody on the roster has this id or name. The work is marked all the same."],
      ambiguous: ["Shared name", "Several students on the roster have this name, and the files give no id."],
      repeated: ["Repeated", "This student has several rows. All are kept, so choose the one that counts."],
      missing: ["Missing", "They are on the roster, but no work could be matched to them."],
      late: ["Late", "The course site says that it came late. Nothing is taken off."],
      right: ["Right", "Every search was right on all that it was tried on."],
      runs: ["Runs", "The file has only evaluation functions, and none of them crashes."],
      wrong: ["Has a bug", "The code was seen to go wrong. Open a row to see where."],
      unjudged: ["Not judged", "Some of the code could not be tried, so look at it yourself."],
      unfinished: ["Unfinished", "A search is not written yet, and the others are right."],
      versions: ["Several files", "More than one file may be the submission. Each that has code has a row."],
      noCode: ["No code", "Nothing that was sent could be read as the assignment's Python."],
      noScore: ["No score", "The course's autograder might give other points, so run it on this file."],
      waiting: ["Not run yet", "The run has not come to this submission."],
      hiddenBug: [
        "Full marks, with a bug",
        "A search passes all the course's tests, but was seen to go wrong on others.",
      ],
    },
    {
      unknown: ["不在名单上", "名单上没有这个学号或姓名。作业仍照常批改。"],
      ambiguous: ["重名", "名单上有多名学生叫这个名字，而文件中没有学号。"],
      repeated: ["重复提交", "这名学生有多行。全部保留，请自行决定以哪一行为准。"],
      missing: ["未交", "在名单上，但没有找到其作业。"],
      late: ["迟交", "课程网站标记为迟交。没有因此扣分。"],
      right: ["正确", "每种搜索在所有测试中都正确。"],
      runs: ["可运行", "文件中只有评估函数，且都没有崩溃。"],
      wrong: ["有错", "已观察到代码出错。打开一行即可查看错在哪里。"],
      unjudged: ["无法判定", "部分代码无法测试，请人工查看。"],
      unfinished: ["未写完", "有的搜索尚未编写，其余的都正确。"],
      versions: ["多个文件", "不止一个文件可能是作业，含代码的文件各占一行。"],
      noCode: ["没有代码", "提交的内容中读不出本作业的 Python 代码。"],
      noScore: ["没有得分", "课程的自动评分器可能给出不同的分数，请用它运行这个文件。"],
      waiting: ["尚未检查", "还没有检查到这份提交。"],
      hiddenBug: ["满分但有错", "某种搜索通过了课程的全部测试，却在其他测试中出错。"],
    },
  ),

  previousStudent: both("Previous student", "上一名学生"),
  nextStudent: both("Next student", "下一名学生"),
  placeAmong: both(
    (place: number, all: number) => `${count(place)} of ${count(all)}`,
    (place, all) => `${count(place)} / ${count(all)}`,
  ),
  theirSearch: both("The student's search", "学生的搜索"),
};
