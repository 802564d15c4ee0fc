// Exercises or their key, in place of the page, ready to print.
import { useState } from "preact/hooks";
import { aboutStep, exported, Game, type Style, using } from "../../engine";
import { worksheet } from "../../state/overlays";
import { scene } from "../../state/world";
import { t } from "../../words";
import { tell } from "../../words/explain";
import { figureWords } from "../../words/games";
import { Button, Tabs } from "../fields";

/** A wider figure gets a landscape page, so that its type stays legible. */
const WIDEST_UPRIGHT = 1100;

function Exercise({ tree, number, solved }: { tree: string; number: number; solved: boolean }) {
  const { cutoff } = scene.value.options;
  const search = using(new Game(tree, { cutoff }), (game) => game.search());
  const style: Style = { theme: "grey", words: figureWords(), sheet: solved ? null : {} };
  const { svg, answer } = using(search, () => ({
    svg: exported("svg", { search, view: {}, style }),
    answer: tell("tree", aboutStep(search, search.result().lastStep)),
  }));
  return (
    <article class={svg.width > WIDEST_UPRIGHT ? "wide" : ""}>
      <h2>{t.exerciseTitle(number, solved)}</h2>
      <p>{solved ? answer : t.instructions}</p>
      <p class="aside">{`${t.convention} · ${t.conventions[cutoff]} · ${t.seed} ${scene.value.practice.seed}`}</p>
      <img alt={tree} src={`data:image/svg+xml,${encodeURIComponent(svg.text)}`} />
    </article>
  );
}

export function Worksheet({ trees }: { trees: string[] }) {
  const [part, setPart] = useState<"exercises" | "key">("exercises");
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
