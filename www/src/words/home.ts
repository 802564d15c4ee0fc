// The front page.

import { both, count } from "./both";

export const homeWords = {
  headline: both("Pacman looks ahead, and skips what cannot matter.", "吃豆人向前推演，并跳过无关紧要的分支。"),
  what: both("Minimax and alpha-beta pruning, one step at a time.", "一步一步看懂极小极大与 α-β 剪枝。"),
  needs: both(
    (searched: number, whole: number) => `For this move he needs ${count(searched)} of ${count(whole)} positions.`,
    (searched, whole) => `走这一步，他只需查看 ${count(whole)} 个局面中的 ${count(searched)} 个。`,
  ),
  doors: both(
    {
      learn: ["Learn", "Short lessons, from minimax to Monte Carlo"],
      practise: ["Practise", "Prune a tree by hand, and have it marked"],
      code: ["Check my code", "Drop your Python, and see where it goes wrong"],
      teach: ["Teach", "Make your own lecture, and give it by clicker"],
    },
    {
      learn: ["学习", "简短的教程，从极小极大到蒙特卡洛"],
      practise: ["练习", "亲手给一棵树剪枝，自动批改"],
      code: ["检查我的代码", "拖入你的 Python，看看错在哪里"],
      teach: ["教学", "制作自己的讲义，用翻页笔讲课"],
    },
  ),
};
