// Why a class is unjudged, and the notes on a file as a whole. Rust has the English; the Chinese is here.
import type { FileNote, Unjudged, UnjudgedReason, Worded } from "../python/messages";
import { inLanguage, type Wordings, worded } from "./both";
import { CRASH_REASONS } from "./crashes";
import { nearestInChinese } from "./problems";

/** `line` is the subject of those that have one. */
const reasons = (line: string): Wordings<UnjudgedReason> => ({
  syntax: ({ error }) => `${line}有语法错误：${error}`,
  courseFails: ({ error }) => `无法加载课程的模块：${error}`,
  loadingCrashes: ({ why }) => `文件无法加载。${line}${worded(CRASH_REASONS, why)}`,
  missing: ({ name }) => `${line}用到了“${name}”，而这里没有它`,
  denied: ({ error }) => `${line}需要外部资源（如文件），而这里不提供：${error}`,
  notInExcerpt: ({ error }) => `${line}用到的名字在这里没有定义，完整的文件里也许有：${error}`,
  skippedCell: ({ error }) => `${line}可能依赖某个在这里被跳过的单元格或代码块：${error}`,
  neverDefined: () => `${line}写有这个类，但代码运行时并没有定义它。它可能在字符串里，或在被停用的单元格里`,
  needsMaze: () => `${line}向状态询问了只有迷宫才有的信息，而这里是在树上检验搜索的`,
  pacai2: () => "这是为 pacai 2 写的代码，它的智能体和状态都不同。这里只能运行经典版的 pacai",
  otherEdition: () => "这是为课程的另一个版本写的代码，其智能体的参数与 CS188 不同",
  otherName: ({ nearest }) => `文件中没有这个名字的类。${nearestInChinese(nearest)}`,
  mayBePython2: () =>
    "它在 Python 3 下会崩溃，但出错的写法都是 Python 2 允许的。如果你的课程用 Python 2，请勾选编辑器下方的“Python 2”；否则它就是错的",
  outOfTime: ({ seconds }) => `代码没有在 ${seconds} 秒的时限内结束。它可能永远不会结束，也可能只是机器太忙`,
  notCallable: () => "单独调用时它没有给出数值，但在对局中也许可以",
  wroteTooMuch: () => "代码写入的文件超出了临时文件夹的上限",
  died: () => "运行代码时，Python 本身退出了",
});

const NOTES: Wordings<FileNote> = {
  failedImport: ({ line, name, nearest }) =>
    `第 ${line} 行导入了“${name}”，而这里无法导入它。缺少它时，Python 无法加载这个文件。${nearest ? `是不是想写“${nearest}”？` : ""}`,
  unknownAnnotation: ({ line, name }) =>
    `第 ${line} 行的类型注解用到了“${name}”，但执行到这里时它还没有被导入或定义。3.14 之前的 Python 会在这里报错。`,
  undeclaredEncoding: ({ line }) =>
    `第 ${line} 行的字符串不是 UTF-8 编码，Python 3 因此无法加载这个文件。请把文件另存为 UTF-8。`,
  excerpt: () => "这只是 multiAgents.py 的一部分，所以基类和常用的导入由替代品提供。",
  python2Syntax: ({ line }) => `第 ${line} 行只有 Python 2 才能读取，所以这个文件按 2.7 的语义运行。`,
  python2Course: () => "课程的模块是用 Python 2 写的，所以这个文件按 Python 2.7 的语义运行。",
  notPython2: () => "这个文件含有只有 Python 3 才允许的写法，所以按 Python 3 运行。",
  redefined: ({ line, name }) => `${name} 定义了不止一次，检验的是最后一个（第 ${line} 行）。`,
  otherCourse: ({ course, setsStandard }) =>
    `这是为${course === "pacai" ? " UCSC 的 pacai" : "斯坦福的 CS221"} 写的代码${setsStandard ? "，所以只要选出最佳走法就算正确，剪枝多少不限" : ""}。${course === "cs221" ? "对局中，同一个随机种子在这里给出的幽灵走法与该课程不同。" : ""}`,
  otherEvaluation: ({ function: name }) =>
    `默认的评估函数是 ${name}，检验搜索时改用了得分。CS188 的自动评分器使用默认值，并要求它就是得分。`,
};

export function wordReason({ english, facts: { line, reason } }: Worded<Unjudged>): string {
  const sentence = worded(reasons(line === null ? "代码" : `第 ${line} 行`), reason);
  return inLanguage({ en: english, zh: /[.?]$/.test(sentence) ? sentence : `${sentence}。` });
}

export const wordNote = ({ english, facts }: Worded<FileNote>): string =>
  inLanguage({ en: english, zh: worded(NOTES, facts) });
