import { session } from "../state/core/session";
import { requested } from "../state/core/state";
import { changeRival } from "../state/scene/settings";
import { showPanel } from "../state/scene/tabs";
import { accepts, can, mainCan } from "../state/search/shown";
import { t } from "../words";
import { wordMistake } from "../words/course";
import { Select, Tabs } from "./fields";
import { MistakeChoice } from "./MistakeChoice";
import { SearchMenu } from "./SearchMenu";

export function Compare() {
  const [{ rival, options, panel }, { info, source }] = [requested.value, session.value];
  const agent = rival.agent ?? info.agent;
  const [mainSamples, rivalSamples] = [mainCan.value.hasPlayouts, can(rival).hasPlayouts];
  const view = (name: string) => showPanel(name === "growth" ? name : null);
  return (
    <>
      <Tabs
        label={t.frame.modes.compare}
        value={panel === "growth" ? "growth" : "trees"}
        choices={t.frame.compareViews}
        onChange={view}
      />
      {panel !== "growth" && (
        <div class="grid even">
          {!source.hasSeveralPlayers && (
            <SearchMenu
              label={t.frame.secondSearch}
              value={{ ...rival, agent }}
              isForRival
              onChange={(choice) => changeRival({ ...choice, mistakes: can(choice).isOnePass ? rival.mistakes : [] })}
            />
          )}
          {!rivalSamples && (
            <Select
              label={t.frame.order}
              value={rival.order ?? options.order}
              choices={t.frame.orders}
              onChange={(order) => changeRival({ order })}
            />
          )}
          {accepts("mistakes") && !mainSamples && <MistakeChoice />}
          {!rivalSamples && !mainSamples && (
            <p class="aside whole">{[...rival.mistakes.map(wordMistake), t.frame.onlyHereKey].join(t.search.space)}</p>
          )}
        </div>
      )}
    </>
  );
}
