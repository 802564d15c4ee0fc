// What happens along a line of play, in each game's own terms.
import type { LineSummary } from "../engine";
import { both, counted, inLanguage, listed } from "./both";

const CHINESE_GAINS: Record<string, string> = { dot: "颗豆子", capsule: "颗胶囊", ghost: "个幽灵" };

function mazeInEnglish({ gains, rounds, ending }: LineSummary, alone: boolean): string {
  const eaten = listed(gains.map(([thing, count]) => counted(count, thing)));
  const subject = alone ? "he " : "";
  if (!ending) return `${subject}eats ${eaten || "nothing"} in ${counted(rounds, "round")}`;
  const when = `in round ${rounds}`;
  if (ending.winner === 0) return `${subject}eats ${eaten} and wins ${when}`;
  const ghost = `Ghost ${ending.winner}`;
  if (ending.lastMover === 0) return `${subject}${eaten && `eats ${eaten}, then `}runs into ${ghost} ${when}`;
  return `${eaten && `${subject}eats ${eaten}, then `}${ghost} catches him ${when}`;
}

function mazeInChinese({ gains, rounds, ending }: LineSummary, alone: boolean): string {
  const eaten = gains.map(([thing, count]) => `${count} ${CHINESE_GAINS[thing]}`).join("、");
  const subject = alone ? "他" : "";
  if (!ending) return `${subject}在 ${rounds} 轮内${eaten ? `吃到 ${eaten}` : "什么也没吃到"}`;
  if (ending.winner === 0) return `${subject}吃到 ${eaten}，在第 ${rounds} 轮获胜`;
  const first = eaten && `吃到 ${eaten}，然后`;
  const ghost = `幽灵 ${ending.winner}`;
  return `${subject}${first}在第 ${rounds} 轮${ending.lastMover === 0 ? `撞上${ghost}` : `被${ghost} 抓住`}`;
}

export const tellMazeLine = (account: LineSummary, alone: boolean): string =>
  inLanguage(both(mazeInEnglish, mazeInChinese))(account, alone);

/** For a game of two, given the names of MAX and MIN. */
export function tellDuelLine({ rounds, ending }: LineSummary, names: [string, string]): string {
  if (!ending) return inLanguage(both("nobody has won at the depth limit", "到达深度限制时仍未分胜负"));
  if (ending.winner === null) return inLanguage(both("the game is drawn", "双方战平"));
  const [winner, mover] = [names[ending.winner], names[ending.lastMover]];
  if (winner === mover)
    return inLanguage(both(`${winner} wins in ${counted(rounds, "move")}`, `${winner}用 ${rounds} 步获胜`));
  return inLanguage(
    both(`${mover} takes the last stick in round ${rounds}, and loses`, `${mover}在第 ${rounds} 轮取走最后一根而告负`),
  );
}
