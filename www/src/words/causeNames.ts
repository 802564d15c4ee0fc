// A few words for each bug that a class's Python may share.
import type { Mistake } from "../engine";
import type { BugCause, Worded } from "../python/messages";
import { type Both, both, capitalised, inLanguage, say, worded } from "./both";
import { wordKind } from "./faults";

/** The forms of a mistake share its name. */
type Name<Id> = Id extends `${infer Whole}/${string}` ? Whole : Id;

const MISTAKES: Record<Name<Mistake>, Both<string>> = {
  "prune-on-equal": both("Prunes on ties", "相等时也剪枝"),
  "root-alpha-not-updated": both("Does not raise α at the root", "根节点不提高 α"),
  "max-never-updates-alpha": both("MAX does not raise α", "MAX 不提高 α"),
  "min-never-updates-beta": both("MIN does not lower β", "MIN 不降低 β"),
  "last-ghost-never-prunes": both("The last ghost never prunes", "最后一个幽灵不剪枝"),
  "no-deep-cutoffs": both("No deep cutoffs", "没有深层剪枝"),
  "shared-window": both("One α and β for all", "共用一对 α 和 β"),
  "never-prunes": both("Prunes nothing", "完全不剪枝"),
  "eager-successors": both("Generates successors too early", "过早生成后继"),
  "depth-per-ply": both("Counts depth in plies", "按单步计算深度"),
  "depth-off-by-one": both("Depth is off by one", "深度差一"),
  "only-first-ghost": both("Only the first ghost moves", "只有第一个幽灵走"),
  "last-best-move-on-ties": both("Keeps the last of equal moves", "同值时取最后一个走法"),
  "terminal-not-checked": both("Does not evaluate a finished game", "不评估终局"),
  "expectimax-last-child": both("Takes no average", "没有求期望"),
};

export const wordMistakes = (mistakes: Mistake[]): string =>
  mistakes.map((id) => inLanguage(MISTAKES[id.split("/")[0] as Name<Mistake>])).join(" + ");

export const wordCauseName = ({ facts }: Worded<BugCause>): string =>
  worded<BugCause>(
    {
      known: ({ mistakes }) => wordMistakes(mistakes),
      depth: ({ plies, right }) =>
        plies < right ? say("Stops too early", "搜索过浅") : say("Searches too deep", "搜索过深"),
      turns: () => say("Moves the wrong agent", "走错了智能体"),
      largeValues: () => say("Fails on large values", "值较大时出错"),
      crash: ({ reason, exception }) =>
        exception
          ? say(`Raises ${exception}`, `抛出 ${exception}`)
          : reason === "endless"
            ? say("Never ends", "一直不结束")
            : say("Crashes", "崩溃"),
      alike: (cause) => capitalised(wordKind(cause)),
    },
    facts,
  );
