// What Rust says of a class's Python: a group's cause, a submission with no code, and a missing score.
import type { BugCause, CrashKind, NoCode, Unscored, Worded } from "../python/messages";
import { type Both, both, inLanguage, type Wordings, worded } from "./both";
import { wordMistake } from "./course";
import { wordRefusal } from "./problems";

const CRASHES: Record<CrashKind, string> = {
  raised: "抛出了异常",
  python2: "用了只有 Python 2 允许的写法",
  notOnTrees: "使用了自动评分器的树状态所没有的成员",
  noScore: "评估了一个并非搜索叶节点的状态，而它在自动评分器的树中没有得分",
  endless: "一直不结束",
  recursion: "不断递归，直到被 Python 中止",
  memory: "耗尽了内存",
  printing: "打印了数百万个字符",
  input: "在等待输入",
  exit: "调用了 exit()",
  notDefined: "还没有返回，就执行到了框架中的 raiseNotDefined()",
  noGetAction: "缺少游戏要调用的方法",
};

const CAUSES: Wordings<BugCause> = {
  known: ({ mistakes }) => mistakes.map(wordMistake).join(""),
  depth: ({ ghosts, depth, plies, right }) =>
    `深度为 ${depth}、有 ${ghosts} 个幽灵时，搜索向前看了 ${plies} 步，而正确的搜索看 ${right} 步。`,
  turns: ({ ghosts, ply, agent, right }) =>
    `有 ${ghosts} 个幽灵时，一条路线的第 ${ply} 步轮到智能体 ${right}，搜索却${agent === null ? "没有给出智能体编号" : `让智能体 ${agent} 走了`}。`,
  largeValues: () => "值较小时搜索是对的，同样的树换成数以千计的值就错了。用 999 之类的数代替无穷大就会这样。",
  crash: ({ reason, exception }) => `代码${exception ? `抛出了 ${exception}` : CRASHES[reason]}。`,
  alike: () => "没有哪个已知错误的行为与这个搜索完全一致。",
};

export const wordCause = ({ facts, english }: Worded<BugCause>): string =>
  inLanguage({ en: english, zh: worded(CAUSES, facts) });

const NO_CODE: Wordings<NoCode> = {
  nothing: () => "没有交任何文件",
  empty: () => "文件是空的",
  otherFiles: ({ names, more }) =>
    `在 ${names.join("、")} ${more > 0 ? `等 ${names.length + more} 个文件` : ""}中没有找到含课程智能体的 Python 代码`,
  tooManyVersions: ({ judged }) =>
    `可能是作业的文件太多，只检查了其中 ${judged} 个；如果这是整个班的作业，请单独提供它`,
  refused: ({ problem }) => wordRefusal(problem),
};

export const wordNoCode = ({ facts, english }: Worded<NoCode>): string =>
  inLanguage({ en: english, zh: worded(NO_CODE, facts) });

const UNSCORED: Record<Unscored, Both<string>> = {
  unjudged: both("The class could not be tried on every test.", "这个类没能在所有测试上运行。"),
  mayNotLoad: both(
    "It passes here, but the autograder may be unable to load the file.",
    "它在这里通过了，但自动评分器可能无法载入这个文件。",
  ),
  otherEvaluation: both(
    "The autograder would use the file's own default evaluation.",
    "自动评分器会使用这个文件自己的默认评估函数。",
  ),
  chance: both(
    "It chooses among equal moves at random, and the autograder wants the first.",
    "它在同样好的走法中随机选择，而自动评分器要求第一个。",
  ),
  moveOrder: both(
    "The game's solution was made with another order of moves than the course's game.py has.",
    "对局测试的答案所用的走法顺序与课程的 game.py 不同。",
  ),
  otherCourse: both("The file is written for another course.", "这个文件是为另一门课程写的。"),
};

export const wordUnscored = (why: Unscored): string => inLanguage(UNSCORED[why]);
