// My work, and sharing.
import { both, count, counted } from "./both";

export const workWords = {
  myWork: both("My work", "我的内容"),
  documentKinds: both(
    {
      tree: "Tree",
      maze: "Maze",
      formula: "Formula",
      game: "Game",
      tournament: "Tournament",
      exercise: "Exercise",
      log: "Log",
      code: "Code",
      lesson: "Lesson",
      answers: "Answers",
      homework: "Homework",
      scene: "Scene",
    },
    {
      tree: "博弈树",
      maze: "迷宫",
      formula: "公式",
      game: "对局",
      tournament: "比赛",
      exercise: "练习",
      log: "日志",
      code: "代码",
      lesson: "教程",
      answers: "作答",
      homework: "作业",
      scene: "场景",
    },
  ),
  noWork: both(
    "Nothing yet. Each lesson, tree, maze, formula, game, tournament, exercise, log and Python file that you make is kept here as you go.",
    "还没有内容。你做的每棵博弈树、每个教程、迷宫、公式、对局、比赛、练习、日志和 Python 文件都会随时保存在这里。",
  ),
  workIsLocal: both(
    "Kept in this browser only. To take it elsewhere, save it.",
    "只保存在本浏览器中；要带到别处，请保存为文件。",
  ),
  answersGiven: both(
    (answers: number) => counted(answers, "answer"),
    (answers) => `${count(answers)} 处作答`,
  ),
  onScreen: both("on screen", "正在显示"),
  cannotOpen: both("damaged, or from a newer prunelab", "已损坏，或来自较新的 prunelab"),
  rename: both("Rename", "重命名"),
  documentName: both("Name", "名称"),
  duplicate: both("Duplicate", "创建副本"),
  deleteDocument: both("Delete", "删除"),
  copyOf: both(
    (name: string) => `${name} (copy)`,
    (name) => `${name}（副本）`,
  ),
  deleted: both(
    (name: string) => `“${name}” was deleted.`,
    (name) => `已删除“${name}”。`,
  ),
  saveWork: both("Save all as a file", "全部保存为文件"),
  loadWork: both("Load a file…", "从文件载入…"),
  loadedWork: both(
    (added: number, known: number, damaged: number) =>
      `Added ${counted(added, "document")}${known ? `; ${count(known)} already here` : ""}.` +
      (damaged ? ` ${count(damaged)} cannot be opened, and ${damaged === 1 ? "is" : "are"} kept as found.` : ""),
    (added, known, damaged) =>
      `已添加 ${count(added)} 项${known ? `，另有 ${count(known)} 项已存在` : ""}。` +
      (damaged ? `其中 ${count(damaged)} 项无法打开，已按原样保留。` : ""),
  ),
  downloadDocument: both("Download", "下载"),
  notStored: both("not stored", "未能保存"),
  keptForOtherTab: both(
    "Another tab has changed this work since, so My work keeps that version.",
    "此内容后来在另一个标签页中被修改过，因此“我的内容”保留那个版本。",
  ),
  storeOutdated: both(
    "A newer prunelab is open in another tab, so this one can no longer save. Download your work, then reload.",
    "另一个标签页打开了较新的 prunelab，本页已无法保存。请先下载你的内容，再刷新页面。",
  ),
  searchedLess: both(
    "The search was cancelled, so the position is shown with a smaller one.",
    "搜索已取消，现改用较小规模的搜索显示该局面。",
  ),
  readsAsGame: both(
    "This text is not a tree, but it can be opened as a game.",
    "这段文本不是博弈树，但可以作为游戏打开。",
  ),
  openAsGame: both("Open it", "打开"),
  tableIsStale: both(
    "The formula, the maze or the settings have changed since this table was made. Run it again to update it.",
    "此表生成之后，公式、迷宫或设置已经改变。请重新运行以更新。",
  ),
  wayOutBlocked: both(
    "The page around this one does not let it open a new tab. Paste this link into one; it carries your answers.",
    "外层网页不允许在此打开新标签页。请把此链接粘贴到新标签页中，链接里带有你的答案。",
  ),
  workWent: both(
    (name: string) => `“${name}” is kept in My work.`,
    (name) => `“${name}”已保存在“我的内容”中。`,
  ),
  backToWork: both("Back", "返回"),
  dismiss: both("Dismiss", "不再显示"),
  cannotSave: both(
    "The browser's storage is full or blocked, so your work may not survive a reload.",
    "浏览器存储已满或被禁用，刷新后内容可能丢失。",
  ),
  cannotSaveCourse: both(
    "The browser's storage is full or blocked, so after a reload you must choose the course folder again.",
    "浏览器存储已满或被禁用，刷新后需要重新选择课程文件夹。",
  ),
  downloadWork: both("Download my work", "下载我的内容"),
  laterMovesDropped: both("The game's later moves were dropped.", "这局棋后面的走法已被丢弃。"),
  gameRestarted: both("The game starts again, and its moves were dropped.", "对局已重新开始，之前的走法已被丢弃。"),
  bringBack: both("Bring them back", "恢复这些走法"),

  link: both("A link to exactly this", "指向当前画面的链接"),
  blankLink: both("A link to the blank exercise", "指向空白练习的链接"),
  embed: both("For a course page", "嵌入课程网页"),
  withAnswers: both("Include my answers", "包含我的答案"),
  withLog: both("Include the pasted log", "包含粘贴的日志"),
  withUnreadText: both("Include the text that could not be read", "包含未能读取的文本"),
  withFolder: both(
    "Show this page's folder in the link, so that it opens on this computer",
    "在链接中写明本页面所在的文件夹，以便在这台电脑上直接打开",
  ),
  logReveals: both(
    "A log may show lines of your code and the name of your home folder.",
    "日志可能含有你的代码行和你的主文件夹名称。",
  ),
  copy: both("Copy", "复制"),
  copied: both("Copied", "已复制"),
  copyByHand: both(
    "The browser refused to copy. The text is selected: press Ctrl+C, or ⌘C.",
    "浏览器拒绝了复制。文本已选中，请按 Ctrl+C 或 ⌘C。",
  ),
  longLink: both(
    (length: number) =>
      `This link has ${count(length)} characters. Mail, chat and some browsers cut such long links; the file is safer.`,
    (length) => `此链接有 ${count(length)} 个字符。邮件、聊天软件和某些浏览器会截断这么长的链接，用文件更稳妥。`,
  ),
  tooLongLink: both(
    (length: number) =>
      `A link would have ${count(length)} characters, which is too long for a browser. Share the file.`,
    (length) => `链接将有 ${count(length)} 个字符，超出了浏览器的限制。请改为分享文件。`,
  ),
  localLink: both(
    "This address exists only on your computer. Others can paste the link into their own prunelab, or open the saved file.",
    "此地址只存在于你的电脑上。他人可把链接粘贴到自己的 prunelab 中，或打开保存的文件。",
  ),
  saveScene: both("Save as a file", "保存为文件"),
  fileHoldsAnswers: both("The file has your answers too.", "文件中也包含你的答案。"),
};
