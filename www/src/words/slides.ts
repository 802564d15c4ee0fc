// Exports for other people's slides.

import type { LeftOut } from "../engine";
import { both } from "./both";

export const slideWords = {
  board: both("With the board", "包含棋盘"),
  sentence: both("With the sentence", "包含解说"),
  tour: both("The tour, click by click", "逐步演示"),
  beamer: both("Beamer", "Beamer"),
  beamerHow: both(
    "Beamer gives one frame with overlays. It compiles alone, and comments mark the part to paste into your deck.",
    "Beamer 文件是带逐步叠加的一帧，可以单独编译；注释标出了可粘贴到你的幻灯片中的部分。",
  ),
  exportLesson: both("Export to Beamer", "导出为 Beamer"),
  differs: both(
    (pages: string) => `Some slides differ from their pages (${pages}). A comment above each frame says how.`,
    (pages) => `有些幻灯片与原页面不同（第 ${pages} 页），每一帧上方的注释说明了差别。`,
  ),
  needsCommand: both(
    (page: number) =>
      `By page ${page}, the searches are too long to export here. Save the lesson as a file, and run “prunelab export lesson.md --format beamer --out slides”.`,
    (page) =>
      `到第 ${page} 页时搜索量已经太大，无法在这里导出。请把教程保存为文件，再运行“prunelab export lesson.md --format beamer --out slides”。`,
  ),
  onlyHere: both("A node on an amber patch is generated only in its own search.", "带琥珀色底的节点只在该搜索中生成。"),
  growth: both("Nodes, by depth in plies", "各深度（层）的节点数"),
  ownSearch: both("This search", "当前搜索"),
  leftOut: both<Record<LeftOut, string>>(
    {
      pseudocode: "The pseudocode is left out.",
      map: "The map is left out.",
      heat: "The heat map is left out.",
      numberLine: "The number line of the unknown is left out.",
      secondGame: "The second game is left out.",
      tournament: "The tournament’s results are left out.",
      plot: "The growth plot is given as a table.",
      practice: "The exercise is a blank tree, without its answer.",
      picture: "A picture is left out, since LaTeX takes only PNG and JPEG.",
      formula: "A formula is shown as it was typed, since it needs more than plain LaTeX.",
    },
    {
      pseudocode: "未包含伪代码。",
      map: "未包含全景图。",
      heat: "未包含热力图。",
      numberLine: "未包含未知数的数轴。",
      secondGame: "未包含第二局对局。",
      tournament: "未包含比赛的结果。",
      plot: "节点增长图以表格给出。",
      practice: "练习是一棵空白的树，不含答案。",
      picture: "有一张图片未包含在内，因为 LaTeX 只支持 PNG 和 JPEG。",
      formula: "有一个公式按原文显示，因为它超出了基本 LaTeX 的范围。",
    },
  ),
};
