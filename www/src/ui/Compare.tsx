import { changeRival } from "../state/scenes";
import { showPanel } from "../state/tabs";
import { accepts, isPlain, wanted, world } from "../state/world";
import { t } from "../words";
import { wordMistake } from "../words/course";
import { Select, Tabs } from "./fields";
import { MistakeChoice } from "./MistakeChoice";
import { SearchChoice } from "./SearchChoice";

export function Compare() {
  const [{ rival, options, panel }, { info, source }] = [wanted.value, world.value];
  const agent = rival.agent ?? info.agent;
  const view = (name: string) => showPanel(name === "growth" ? name : null);
  return (
    <>
      <Tabs
        label={t.modes.compare}
        value={panel === "growth" ? "growth" : "trees"}
        choices={t.compareViews}
        onChange={view}
      />
      {panel !== "growth" && (
        <div class="grid even">
          {!source.hasSeveralPlayers && (
            <SearchChoice
              label={t.secondSearch}
              value={{ ...rival, agent }}
              reflex={false}
              onChange={(searcher) => changeRival({ ...searcher, mistakes: isPlain(searcher) ? rival.mistakes : [] })}
            />
          )}
          {agent !== "mcts" && (
            <Select
              label={t.order}
              value={rival.order ?? options.order}
              choices={t.orders}
              onChange={(order) => changeRival({ order })}
            />
          )}
          {accepts("mistakes") && info.agent !== "mcts" && <MistakeChoice />}
          {agent !== "mcts" && info.agent !== "mcts" && (
            <p class="aside whole">{[...rival.mistakes.map(wordMistake), t.onlyHereKey].join(t.space)}</p>
          )}
        </div>
      )}
    </>
  );
}
