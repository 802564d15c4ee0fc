// The map's legend, and the row of passes.
import type { Fill } from "../engine";
import { both } from "./both";

export const mapWords = {
  legend: both("Legend", "图例"),
  fills: both<Record<Fill, (first: string) => string>>(
    {
      max: (first) => `Searched: moves by ${first}`,
      other: () => "Searched: replies",
      pruned: () => "Pruned",
      fromTable: () => "From the transposition table",
      current: () => "This simulation",
    },
    {
      max: (first) => `已搜索：${first}的走法`,
      other: () => "已搜索：对方的应对",
      pruned: () => "已剪枝",
      fromTable: () => "由置换表得到",
      current: () => "本次模拟",
    },
  ),
  reading: both(
    "Each row is one move deeper, and the search goes from left to right.",
    "每往下一行深一步，搜索从左到右进行。",
  ),
  readingVisits: both(
    "Each row is one move deeper, and a node is as wide as its visits.",
    "每往下一行深一步，节点的宽度与访问次数成正比。",
  ),
  earlierPasses: both("Earlier passes", "前面几遍"),
  laterPasses: both("Later passes", "后面几遍"),
};
