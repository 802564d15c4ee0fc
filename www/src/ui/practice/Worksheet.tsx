// Exercises or their key, in place of the page, ready to print.

import { useLayoutEffect, useState } from "preact/hooks";
import {
  exported,
  type Game,
  gameOf,
  keySheet,
  moveTo,
  type Posed,
  pose,
  type Search,
  type Style,
  solve,
  sourceInfo,
  tiedMoves,
  using,
} from "../../engine";
import { worksheet } from "../../state/core/overlays";
import { sceneWith } from "../../state/scene/sceneText";
import { drawnScene } from "../../state/search/shown";
import { t } from "../../words";
import { joined } from "../../words/explain";
import { figureWords, GAMES, wordMove } from "../../words/games";
import { Button, Tabs } from "../fields";

/** A wider figure gets a landscape page, so that its type stays legible. */
const WIDEST_UPRIGHT = 1100;
/** Past this its smallest type is under 5 points even there. */
const WIDEST_LEGIBLE = 2000;

interface Printed {
  style: Style;
  words: string;
  /** The values of the unknowns in its figure. */
  held?: Record<string, string>;
}

function wordChoice(search: Search): string {
  const { choice } = search.result();
  const root = search.node([]);
  const nameOf = (index: number) => wordMove("tree", moveTo(search, [index]));
  const tied = Array.from(tiedMoves(search));
  const chosen = t.search.decides(GAMES.tree.who(root), nameOf(choice ?? 0), root.label);
  return joined(chosen, tied.length > 0 && t.practice.keyTies(tied.map(nameOf)));
}

function searched<T>(tree: string, held: Record<string, string>, use: (game: Game, search: Search) => T): T {
  const { cutoff } = drawnScene.value.options;
  return using(gameOf(sceneWith({ source: tree, options: { cutoff, let: held } })), (game) =>
    using(game.search(), (search) => use(game, search)),
  );
}

/** The key shows a search in which the leaf is pruned. */
function printedRange(game: Game, unknown: string, solved: boolean): Printed {
  const { question, answer, example } = pose(
    game,
    solve(game, unknown, Number.POSITIVE_INFINITY) as Uint8Array,
  ) as Posed;
  const blank = { sheet: {}, omitsBlanks: true, openUnknowns: [unknown], question };
  if (!solved) return { style: blank, words: t.exams.examInstructions.unknown };
  const words = joined(
    t.exams.happensWhen(question.asks, answer, unknown, ""),
    t.exams.keyShows(unknown, example ?? ""),
  );
  return { style: { question }, words, held: { [unknown]: example ?? "" } };
}

function printed(game: Game, search: Search, solved: boolean): Printed {
  const { ask } = drawnScene.value.practice.demands;
  const [unknown] = sourceInfo(game).unknowns[0] ?? [];
  if (unknown !== undefined) return printedRange(game, unknown, solved);
  const isPlain = ask === "plain";
  if (!solved)
    return {
      style: { sheet: {}, blankWindows: isPlain },
      words: isPlain ? t.practice.instructions : t.exams.examInstructions[ask],
    };
  // Only a plain sheet asks what each node returns. The others ask what is known, which the search's labels say.
  return { style: isPlain ? { sheet: keySheet(search), blankWindows: true } : {}, words: wordChoice(search) };
}

const drawn = (search: Search, style: Style) =>
  exported("svg", { search, view: {}, style: { ...style, theme: "grey", words: figureWords() } });

function Exercise({ tree, number, solved }: { tree: string; number: number; solved: boolean }) {
  const { options, practice } = drawnScene.value;
  const { style, words, svg } = searched(tree, {}, (game, search) => {
    const { style, words, held } = printed(game, search, solved);
    const svg = held ? searched(tree, held, (_, heldSearch) => drawn(heldSearch, style)) : drawn(search, style);
    return { style, words, svg };
  });
  const rule = practice.demands.ask === "players" ? [] : [t.frame.convention, t.frame.conventions[options.cutoff]];
  return (
    <article class={svg.width > WIDEST_UPRIGHT ? "wide" : ""}>
      <div class="row">
        <h2 class="grow">{t.practice.exerciseTitle(number, solved)}</h2>
        {!solved && <p class="name-line">{t.practice.nameLine}</p>}
      </div>
      <p>{words}</p>
      <p class="aside">{[...rule, `${t.frame.seed} ${practice.seed}`].join(" · ")}</p>
      {svg.width > WIDEST_LEGIBLE && <p class="problem screen-note">{t.practice.printsSmall}</p>}
      <img alt={tree} src={`data:image/svg+xml,${encodeURIComponent(svg.text)}`} />
      {!solved && style.question && <p class="name-line">{t.exams.yourRange[style.question.asks]}</p>}
    </article>
  );
}

export function Worksheet({ trees }: { trees: string[] }) {
  const [part, setPart] = useState<"exercises" | "key">("exercises");
  useLayoutEffect(() => scrollTo(0, 0), []);
  const close = () => {
    worksheet.value = null;
  };
  return (
    <main class="worksheet">
      <div class="row wrap screen-only">
        <h1>{t.practice.worksheet}</h1>
        <Tabs label={t.practice.worksheet} value={part} choices={t.practice.sheets} onChange={setPart} />
        <Button primary onClick={() => print()}>
          {t.practice.print}
        </Button>
        <Button onClick={close}>{t.frame.close}</Button>
      </div>
      {trees.map((tree, index) => (
        <Exercise key={tree} tree={tree} number={index + 1} solved={part === "key"} />
      ))}
    </main>
  );
}
