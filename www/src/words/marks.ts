// Marks: a hand-in's status, and the mistakes of a class.

import type { MarkStatus } from "../../pkg-debugger/prunelab.js";
import type { ClassMistake, MistakeKind, SheetMistake } from "../engine";
import { t } from ".";
import { both, counted, inLanguage, listed, say, worded } from "./both";
import { wordRefusal } from "./problems";

/** A word or two for a table's cell, and a sentence. */
export interface Named {
  name: string;
  sentence: string;
}

const STATUSES = both<Record<MarkStatus["code"], string>>(
  {
    unreadable: "Unreadable",
    noHandIn: "No hand-in",
    otherSender: "Another sender",
    sentAsOther: "Another id",
    otherQuestions: "Other questions",
    repeatedAnswers: "Repeated answers",
    unmarked: "Mark by hand",
  },
  {
    unreadable: "无法读取",
    noHandIn: "文件无效",
    otherSender: "提交者不符",
    sentAsOther: "学号不符",
    otherQuestions: "题目不符",
    repeatedAnswers: "重复作答",
    unmarked: "需人工批改",
  },
);

export const wordStatus = (status: MarkStatus): Named => ({
  name: inLanguage(STATUSES)[status.code],
  sentence: worded(
    {
      unreadable: ({ path, problem }) => t.print.problemOn(path, wordRefusal(problem)) + t.search.fullStop,
      noHandIn: () => say("Nothing in what was sent is a hand-in.", "提交的内容中没有答卷。"),
      otherSender: ({ id }) => say(`It was sent under the id ${id}.`, `这份答卷是以学号 ${id} 提交的。`),
      sentAsOther: ({ id }) =>
        say(`What they sent has the id ${id}, and is marked in that row.`, `其答卷上的学号是 ${id}，成绩记在那一行。`),
      otherQuestions: ({ count }) =>
        say(
          `It has ${counted(count, "answer")} to no question that this lesson puts to this id. It may be other homework, a question may have been edited, or the id changed.`,
          `有 ${count} 个答案与本教程给这个学号出的题目对不上：可能是另一份作业，也可能题目改过，或学号变了。`,
        ),
      repeatedAnswers: ({ count }) =>
        say(
          `It has several answers to ${counted(count, "question")}, and the last is marked.`,
          `有 ${count} 道题出现多个答案，按最后一个批改。`,
        ),
      unmarked: ({ questions }) =>
        say(
          `Question ${listed(questions.map(String))} must be marked by hand.`,
          `第 ${questions.join("、")} 题需要人工批改。`,
        ),
    },
    status,
  ),
});

const CAUSES = both<Record<SheetMistake, [string, string]>>(
  {
    neverPrunes: ["Prunes nothing", "They search every leaf, as minimax does."],
    prunesOnTies: ["Prunes on ties", "They prune when a value equals the bound, but the rule needs it to be past."],
    keepsTies: ["Does not prune on ties", "They go on when a value equals the bound, but the rule prunes there."],
    rootKeepsAlpha: ["Does not raise α at the root", "They search each move as if no other had been tried."],
    maxKeepsAlpha: ["Never raises α", "The MIN nodes never learn what MAX already has."],
    minKeepsBeta: ["Never lowers β", "The MAX nodes never learn what MIN already has."],
    noDeepCutoffs: ["No deep cutoffs", "They use only the parent’s bound, and none from further up."],
    sharedWindow: ["One α and β for all", "They carry a bound out of the subtree in which it holds."],
    choosesABound: ["Takes a bound for a value", "They choose a move whose value is only a bound."],
    swapsMaxAndMin: ["Swaps MAX and MIN", "They take the least at MAX nodes, and the greatest at MIN nodes."],
    minimumAtChance: ["Takes no average", "They take the least value at a chance node, as at a MIN node."],
  },
  {
    neverPrunes: ["完全不剪枝", "像极小极大搜索那样查看了每个叶节点。"],
    prunesOnTies: ["相等时也剪枝", "值等于界限时就剪枝，而规则要求严格越过。"],
    keepsTies: ["相等时不剪枝", "值等于界限时继续搜索，而规则要求此时剪枝。"],
    rootKeepsAlpha: ["根节点不提高 α", "搜索每个走法时，都当作还没试过别的走法。"],
    maxKeepsAlpha: ["从不提高 α", "MIN 节点始终不知道 MAX 已确保的结果。"],
    minKeepsBeta: ["从不降低 β", "MAX 节点始终不知道 MIN 已确保的结果。"],
    noDeepCutoffs: ["没有深层剪枝", "只用父节点的界，不用更上层的界。"],
    sharedWindow: ["共用一对 α 和 β", "把某棵子树里得到的界带到了子树之外。"],
    choosesABound: ["把界当成值", "所选走法的值只是一个界。"],
    swapsMaxAndMin: ["MAX 与 MIN 颠倒", "在 MAX 节点取最小值，在 MIN 节点取最大值。"],
    minimumAtChance: ["没有求期望", "在机会节点像 MIN 节点那样取了最小值。"],
  },
);

const KINDS = both<Record<MistakeKind, string>>(
  {
    value: "a wrong value",
    window: "a wrong α or β",
    missedCut: "a missed cutoff",
    wrongCut: "too much is pruned",
    move: "a wrong move",
    range: "a wrong range",
    choices: "a wrong choice",
    unreadable: "an answer that cannot be read",
    unfinished: "not finished",
  },
  {
    value: "值有误",
    window: "α 或 β 有误",
    missedCut: "漏剪",
    wrongCut: "误剪",
    move: "走法有误",
    range: "取值范围有误",
    choices: "选项有误",
    unreadable: "答案无法读取",
    unfinished: "没有做完",
  },
);

export function wordGroup({ mistake }: { mistake: ClassMistake }): Named {
  if (mistake.code === "known") {
    const [name, sentence] = inLanguage(CAUSES)[mistake.cause];
    return { name, sentence };
  }
  return {
    name: t.print.problemOn(t.print.question(mistake.question), inLanguage(KINDS)[mistake.kind]),
    sentence: say("No known mistake gives exactly these answers.", "已知的常见错误都不能恰好得出这些答案。"),
  };
}
