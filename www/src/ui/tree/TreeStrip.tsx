// Above a tree: which search it is, and the tools for the view or for the selected node.

import type { Cutoff, Shown } from "../../engine";
import { presenting, sideHidden } from "../../state/browser/preferences";
import { embedded } from "../../state/browser/storage";
import { isPending } from "../../state/core/dispatch";
import { dialog } from "../../state/core/overlays";
import { session } from "../../state/core/session";
import { requested } from "../../state/core/state";
import { shownFailure, shownGeneratedNodes } from "../../state/course/diagnosis";
import { changeRival, configure } from "../../state/scene/settings";
import { nameOfSearch, settingsOf, type Which } from "../../state/search/searches";
import { can, drawnScene } from "../../state/search/shown";
import { t } from "../../words";
import { shortPath } from "../../words/course";
import { Select } from "../fields";
import { IconButton } from "../icons";
import { WayOut } from "../WayOut";
import { zoomAll } from "./camera";
import { NodeTools } from "./NodeTools";

/** Names the search, with its convention. */
function Title({ which }: { which: Which }) {
  const settings = settingsOf(which);
  const { agent, order } = settings;
  const cutoff = (which === "rival" && requested.value.rival.cutoff) || requested.value.options.cutoff;
  const { prunes, isOnePass, isDepthFirst } = can(settings);
  const { rival, mode } = drawnScene.value;
  const choose = (cutoff: Cutoff) => (which === "main" ? configure({ cutoff }) : changeRival({ cutoff }));
  if (session.value.finding) return <h2>{which === "main" ? t.autograder.rightSearch : t.code.yourSearch}</h2>;
  if (which === "rival" && rival.mistakes.length > 0) return <h2>{rival.mistakes.join(" + ")}</h2>;
  if (shownFailure.value) return <h2>{t.autograder.rightSearchOf(shortPath(shownFailure.value.path))}</h2>;
  const isReordered = order !== "given" && isDepthFirst;
  // Where the agent's menu is in sight it tells the rest, and the rule needs the room.
  const isBrief = !session.value.rival && !presenting.value && !sideHidden.value && !embedded;
  const name = nameOfSearch(isBrief ? { agent, deepen: false, table: false } : settings);
  // Beside another tree there is room for one name, and the rule says that it is alpha-beta.
  const names = [
    !(session.value.rival && isReordered && prunes && isOnePass) && name,
    isReordered && t.frame.orders[order],
  ];
  return (
    <>
      <h2>
        {mode === "autograder" && session.value.rival
          ? t.autograder.rightSearch
          : t.search.list(names.filter((part) => part !== false))}
      </h2>
      {prunes && (
        <Select bare label={t.frame.convention} value={cutoff} choices={t.frame.conventions} onChange={choose} />
      )}
    </>
  );
}

/** What the student's code was run on. */
function Setting() {
  const place = session.value.finding?.example.place;
  if (!place) return null;
  return (
    <p class="aside">
      {place.code === "tree" ? t.code.onTree(place.ghosts, place.depth) : t.code.inMaze(place.name, place.turn)}
    </p>
  );
}

/** Two trees share the tools out between them. */
function ViewTools({ which }: { which: Which }) {
  const isAlone = !session.value.rival;
  const zooms = isAlone && !shownGeneratedNodes.value;
  // The right search's title is long, and a mistaken one has no rule beside its own.
  const hasMost = which === (!isAlone && drawnScene.value.mode === "autograder" ? "rival" : "main");
  const switchSide = () => {
    sideHidden.value = !sideHidden.value;
  };
  const openExport = () => {
    dialog.value = "export";
  };
  return (
    <div class="row quiet">
      {zooms && <IconButton icon="minus" label={t.frame.zoomOut} class="wide-only" onClick={() => zoomAll("out")} />}
      {zooms && <IconButton icon="plus" label={t.frame.zoomIn} class="wide-only" onClick={() => zoomAll("in")} />}
      {hasMost && <IconButton icon="fit" label={t.frame.fit} onClick={() => zoomAll("fit")} />}
      {!embedded && !session.value.finding && hasMost && (
        <IconButton icon="side" label={t.frame.hideSide} class="wide-only" onClick={switchSide} />
      )}
      {embedded && (isAlone || which === "rival") && <WayOut class="open-in-full" />}
      {!embedded && (isAlone || which === "rival") && (
        <button type="button" disabled={isPending.value} onClick={openExport}>
          {t.frame.export}
        </button>
      )}
    </div>
  );
}

export function TreeStrip({ which, node }: { which: Which; node: Shown | undefined }) {
  return (
    <div class={`strip row ${node ? "with-tools" : ""}`}>
      <Title which={which} />
      {which === "main" && !node && <Setting />}
      <span class="grow" />
      {node && (
        <div class="tools row" key={String(node.path)}>
          <NodeTools node={node} />
        </div>
      )}
      {!node && !presenting.value && <ViewTools which={which} />}
    </div>
  );
}
