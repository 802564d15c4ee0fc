// Exercises or their key, in place of the page, ready to print.
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { exportFigure, Game, using } from "../../engine";
import { scene } from "../../state/world";
import { t } from "../../words";
import { explainStep } from "../../words/explain";
import { Button, Tabs } from "../fields";

/** A wider figure gets a landscape page, so that its type stays legible. */
const WIDEST_UPRIGHT = 1100;

export const worksheet = signal<string[] | null>(null);

function Exercise({ tree, number, solved }: { tree: string; number: number; solved: boolean }) {
  const { cutoff } = scene.value.options;
  const search = using(new Game(tree, { cutoff }), (game) => game.search());
  const [svg, answer] = using(search, () => [
    exportFigure(search, search, {}, { theme: "grey", words: t.terms, sheet: solved ? null : {} }, "svg"),
    explainStep({ search, kind: "tree", cutoff, mistaken: false }, search.seek(search.result().lastStep)),
  ]);
  return (
    <article class={Number(svg.match(/width="(\d+)"/)?.[1]) > WIDEST_UPRIGHT ? "wide" : ""}>
      <h2>{t.exerciseTitle(number, solved)}</h2>
      <p>{solved ? answer : t.instructions}</p>
      <p class="aside">{`${t.convention} · ${t.conventions[cutoff]} · ${t.seed} ${scene.value.practice.seed}`}</p>
      <img alt={tree} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />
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
