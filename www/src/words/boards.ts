// The boards of the games for two.
import { both } from "./both";

export const boardWords = {
  cell: both(
    (cell: number, piece: string) => `Cell ${cell} ${piece}`,
    (cell, piece) => `第 ${cell} 格 ${piece}`,
  ),
  column: both(
    (column: number) => `Column ${column}`,
    (column) => `第 ${column} 列`,
  ),
  discs: both({ Y: "Yellow", R: "Red" }, { Y: "黄方", R: "红方" }),
  hasWon: both(
    (who: string) => `${who} has won`,
    (who) => `${who}获胜`,
  ),
  toMove: both(
    (who: string) => `${who} to move`,
    (who) => `轮到${who}`,
  ),
  drawn: both("A draw", "平手"),
  takeFrom: both(
    (sticks: number, heap: string) => `Take ${sticks} from heap ${heap}`,
    (sticks, heap) => `从 ${heap} 堆取 ${sticks} 根`,
  ),
  heaps: both("Heaps", "各堆"),
  mostTaken: both("Take at most", "最多可取"),
  takesAtMost: both(
    (sticks: number) => `up to ${sticks} a move`,
    (sticks) => `每次至多取 ${sticks} 根`,
  ),
  lastLoses: both("last loses", "取最后一根者输"),
  misere: both("The last taker loses", "取最后一根者输"),
};
