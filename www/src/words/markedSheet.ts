// A student's marked sheet.

import { both } from "./both";

export const markWords = {
  download: both("Download this sheet", "下载这份答卷"),
  sheets: both("marked sheets", "已批改的答卷"),
  yourAnswer: both("Your answer: ", "你的答案："),
  rightAnswer: both("Right answer: ", "正确答案："),
  rootChooses: both(
    (move: string) => `The root chooses ${move}.`,
    (move) => `根节点选择${move}。`,
  ),
  none: both("none", "没有"),
  blank: both("Not answered.", "未作答。"),
  unmatched: both(
    "There are no marks yet, since no answer in the hand-in is to this very question.",
    "答卷中没有与本题对应的答案，暂不计分。",
  ),
  unmarked: both("This question must be marked by hand.", "本题需要人工批改。"),
  entries: both(
    (earned: number, entries: number) => `${earned} of its ${entries} entries count as right.`,
    (earned, entries) => `共 ${entries} 项，其中 ${earned} 项得分。`,
  ),
  follows: both(
    "A hollow tick marks what follows from an earlier slip, and costs nothing more.",
    "空心的对勾表示该项由前面的错误推出，不再扣分。",
  ),
};
