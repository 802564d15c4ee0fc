// The editors of a formula and of a maze.

import type { Feature } from "../engine";
import { both } from "./both";

export const editorWords = {
  formula: both("Formula", "公式"),
  spurnsWin: both(
    (win: string, waiting: string) =>
      `This formula rates a win below playing on: eating the last dot is worth ${win}, and waiting beside it ${waiting}. With no food left, a distance to food is ∞; if(won, 0, …) leaves it out.`,
    (win, waiting) =>
      `这个公式把获胜评得比继续玩还低：吃掉最后一颗豆子值 ${win}，在旁边等待值 ${waiting}。豆子吃完后，到豆子的距离为 ∞；可用 if(won, 0, …) 把它排除。`,
  ),
  dragHint: both("Drag an underlined number (or Alt ↑ ↓ on it).", "可拖动带下划线的数字，或在其上按 Alt ↑ ↓。"),
  heatMap: both("Heat map", "热力图"),
  heatRange: both(
    (low: string, high: string) => `dark ${low} … bright ${high}`,
    (low, high) => `暗 ${low} … 亮 ${high}`,
  ),
  pointAtCell: both("point at a cell", "指向格子可看数值"),
  termByTerm: both("The position shown, term by term", "所示局面的逐项取值"),
  termsOf: both(
    {
      real: "The real position; select a leaf for its terms",
      searched: "The position being searched",
      selected: "The selected position",
    },
    { real: "当前的真实局面；选中叶节点可看它的各项", searched: "正在搜索的局面", selected: "所选的局面" },
  ),
  total: both("evaluation", "评估值"),
  featuresTitle: both("Features and functions", "特征与函数"),
  featureRules: both(
    "Each …_distance is through the maze, and has a …_manhattan twin. With nothing to measure to, it is ∞, so 10 / food_distance is 0. Also: + − * / < <= > >= == != and or, if(test, a, b), min, max, abs, floor, inf.",
    "每个 …_distance 都是迷宫距离，并有对应的曼哈顿距离 …_manhattan。没有目标时距离为 ∞，因此 10 / food_distance 为 0。还可使用：+ − * / < <= > >= == != and or、if(条件, a, b)、min、max、abs、floor、inf。",
  ),
  features: both<Record<Exclude<Feature, `${string}_manhattan`>, string>>(
    {
      score: "the game's score",
      food_left: "dots left",
      capsules_left: "capsules left",
      food_distance: "to the nearest dot",
      capsule_distance: "to the nearest capsule",
      ghost_distance: "to the nearest active ghost",
      scared_distance: "to the nearest scared ghost",
      any_ghost_distance: "to the nearest ghost of either kind",
      scared_time: "the longest scared timer",
      won: "1 once won, else 0",
      lost: "1 once lost, else 0",
    },
    {
      score: "游戏得分",
      food_left: "剩余豆子数",
      capsules_left: "剩余胶囊数",
      food_distance: "到最近的豆子",
      capsule_distance: "到最近的胶囊",
      ghost_distance: "到最近的正常幽灵",
      scared_distance: "到最近的受惊幽灵",
      any_ghost_distance: "到最近的任意幽灵",
      scared_time: "最长的受惊剩余时间",
      won: "获胜为 1，否则为 0",
      lost: "失败为 1，否则为 0",
    },
  ),

  brushes: both(
    { "%": "Wall", " ": "Floor", ".": "Dot", o: "Capsule", P: "Pacman", G: "Ghost" },
    { "%": "墙", " ": "空地", ".": "豆子", o: "胶囊", P: "吃豆人", G: "幽灵" },
  ),
  width: both("Width", "宽"),
  height: both("Height", "高"),
  downloadMaze: both("Download .lay", "下载 .lay"),
  editorHow: both(
    "Click or drag to paint, or use the arrow keys and Space. Placing Pacman removes any other.",
    "点击或拖动即可绘制，也可用方向键和空格键。放置吃豆人时会移除其他吃豆人。",
  ),
  ghostsLeftOut: both(
    (playing: number, drawn: number) => `The Ghosts setting lets only ${playing} of these ${drawn} play.`,
    (playing, drawn) => `按“幽灵数”设置，这 ${drawn} 个幽灵中只有 ${playing} 个上场。`,
  ),
  cursorAt: both(
    (x: number, y: number, what: string) => `Column ${x}, row ${y}: ${what}`,
    (x, y, what) => `第 ${x} 列第 ${y} 行：${what}`,
  ),
};
