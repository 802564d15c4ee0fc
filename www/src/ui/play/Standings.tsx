// A tournament's table and its plot of scores. They state the settings that they were played under.

import { useMemo } from "preact/hooks";
import { type Recording, summarise, tournamentCsv } from "../../engine";
import { replay } from "../../state/play/replay";
import { MOST_REPLAYED, type Results } from "../../state/play/tournament";
import { nameOfSearch } from "../../state/search/searches";
import { can } from "../../state/search/shown";
import { t } from "../../words";
import { count } from "../../words/both";
import { download } from "../download";
import { Button, Select } from "../fields";

const [WIDTH, ROW, MARGIN] = [900, 46, 40];
const GLYPHS = { win: "●", loss: "×", unfinished: "○" };

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

function nameOf({ entrant, options }: Results["setUp"]["entries"][number]): string {
  const { hasPlayouts, isDepthFirst } = can(entrant);
  const effort = hasPlayouts ? ` ${options.playouts}` : isDepthFirst ? ` ${entrant.depth}` : "";
  return `${nameOfSearch({ ...options, agent: entrant.agent })}${effort}${options.eval ? ` · ${options.eval.replace(/\s+/g, " ")}` : ""}`;
}

export function Standings({ results }: { results: Results }) {
  const { entries, seed } = results.setUp;
  const series = entries.map((entry, row) => ({ name: nameOf(entry), seed, games: results.games[row] ?? [] }));
  const summaries = useMemo(() => series.map(summarise), [results]);
  const drawn = results.games.map((games) => games.slice(0, MOST_REPLAYED));
  const scores = drawn.flat().map(({ score }) => score);
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  const x = (score: number) => MARGIN + ((score - low) / (high - low || 1)) * (WIDTH - 2 * MARGIN);
  const line = ({ outcome, score }: Recording, game: number) =>
    t.lab.gameLine(seed + game, t.frame.outcomes[outcome], score);
  const open = (row: number, game: number) => replay(results, row, game);
  const onPlotClick = ({ target }: MouseEvent) => {
    const { row, game } = (target as SVGElement).dataset;
    if (game) open(Number(row), Number(game));
  };
  const { ghost, ghosts } = entries[0]?.options ?? { ghost: "random", ghosts: null };
  return (
    <>
      <table class="figures standings">
        <caption>{`${t.lab.games} ${summaries[0]?.games} · ${t.frame.seed} ${seed}… · ${t.frame.ghosts} ${ghosts ?? t.frame.all} · ${t.frame.ghostKinds[ghost]}`}</caption>
        <thead>
          <tr>
            {[t.frame.agent, t.lab.winRate, t.lab.meanScore, t.lab.nodesPerMove].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
            <td>
              <Button onClick={() => download("tournament.csv", `\uFEFF${tournamentCsv(series)}`, "text/csv")}>
                CSV
              </Button>
            </td>
          </tr>
        </thead>
        <tbody>
          {summaries.map(({ winRate, winRateInterval, meanScore, nodesPerMove }, row) => (
            <tr key={row}>
              <th class="clipped">{series[row]?.name}</th>
              <td>{`${percent(winRate)} (${winRateInterval.map(percent).join(" – ")})`}</td>
              <td>{meanScore.toFixed(1)}</td>
              <td>{count(Math.round(nodesPerMove))}</td>
              <td>
                <Select
                  bare
                  class="narrow"
                  label={t.lab.replay}
                  value=""
                  choices={[
                    ["", t.lab.replay],
                    ...(drawn[row] ?? []).map((game, index): [string, string] => [String(index), line(game, index)]),
                  ]}
                  onChange={(game) => open(row, Number(game))}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">{t.lab.scores}</p>
      <div class="pans">
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the table's menus open the same games */}
        <svg
          class="plot scores"
          viewBox={`0 0 ${WIDTH} ${entries.length * ROW + 22}`}
          role="img"
          aria-label={t.lab.scores}
          onClick={onPlotClick}
        >
          {drawn.map((games, row) => (
            <g key={row} transform={`translate(0 ${row * ROW})`}>
              <text x={0} y={13}>
                {series[row]?.name.slice(0, 90)}
              </text>
              <line x1={0} x2={WIDTH} y1={ROW - 2} y2={ROW - 2} />
              {games.map((game, index) => (
                <text
                  key={index}
                  class={game.outcome}
                  data-row={row}
                  data-game={index}
                  x={x(game.score)}
                  y={28 + ((index * 5) % 13)}
                >
                  <title>{line(game, index)}</title>
                  {GLYPHS[game.outcome]}
                </text>
              ))}
            </g>
          ))}
          {[...new Set([0, 1, 2, 3, 4].map((quarter) => Math.round(low + ((high - low) * quarter) / 4)))].map(
            (score) => (
              <text key={score} x={x(score)} y={entries.length * ROW + 16} text-anchor="middle">
                {score}
              </text>
            ),
          )}
        </svg>
      </div>
    </>
  );
}
