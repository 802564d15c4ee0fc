// Exercises or their key, in place of the page, ready to print.
import { useLayoutEffect, useState } from "preact/hooks";
import { bestMoves, exported, Game, keySheet, moveTo, type Search, type Style, using, writeNumber } from "../../engine";
import { worksheet } from "../../state/overlays";
import { scene } from "../../state/world";
import { t } from "../../words";
import { joined } from "../../words/explain";
import { figureWords, wordMove } from "../../words/games";
import { Button, Tabs } from "../fields";

/** A wider figure gets a landscape page, so that its type stays legible. */
const WIDEST_UPRIGHT = 1100;
/** Past this its smallest type is under 5 points even there. */
const WIDEST_LEGIBLE = 2000;

function wordKey(game: Game, search: Search): string {
  const { choice, value } = search.result();
  const nameOf = (index: number) => wordMove("tree", moveTo(search, [index]));
  const tied = Array.from(bestMoves(game)).filter((index) => index !== choice);
  return joined(t.keyChoice(nameOf(choice ?? 0), writeNumber(value)), tied.length > 0 && t.keyTies(tied.map(nameOf)));
}

function Exercise({ tree, number, solved }: { tree: string; number: number; solved: boolean }) {
  const { options, practice } = scene.value;
  const { svg, words } = using(new Game(tree, { cutoff: options.cutoff }), (game) =>
    using(game.search(), (search) => {
      const sheet = solved ? keySheet(search) : {};
      const style: Style = { theme: "grey", words: figureWords(), sheet, blankWindows: true };
      return {
        svg: exported("svg", { search, view: {}, style }),
        words: solved ? wordKey(game, search) : t.instructions,
      };
    }),
  );
  return (
    <article class={svg.width > WIDEST_UPRIGHT ? "wide" : ""}>
      <div class="row">
        <h2 class="grow">{t.exerciseTitle(number, solved)}</h2>
        {!solved && <p class="name-line">{t.nameLine}</p>}
      </div>
      <p>{words}</p>
      <p class="aside">{`${t.convention} · ${t.conventions[options.cutoff]} · ${t.seed} ${practice.seed}`}</p>
      {svg.width > WIDEST_LEGIBLE && <p class="problem screen-note">{t.printsSmall}</p>}
      <img alt={tree} src={`data:image/svg+xml,${encodeURIComponent(svg.text)}`} />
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
        <h1>{t.worksheet}</h1>
        <Tabs label={t.worksheet} value={part} choices={t.sheets} onChange={setPart} />
        <Button primary onClick={() => print()}>
          {t.print}
        </Button>
        <Button onClick={close}>{t.close}</Button>
      </div>
      {trees.map((tree, index) => (
        <Exercise key={tree} tree={tree} number={index + 1} solved={part === "key"} />
      ))}
    </main>
  );
}
