import { session } from "../../state/core/session";
import { requested } from "../../state/core/state";
import { changeRival } from "../../state/scene/settings";
import { showPanel, switchMode } from "../../state/scene/tabs";
import { showsMap } from "../../state/search/maps";
import { nameOfSearch, settingsOf } from "../../state/search/searches";
import { accepts, can, drawnScene, mainCan } from "../../state/search/shown";
import { showsUnknowns } from "../../state/search/unknowns";
import { t } from "../../words";
import { wordMistake } from "../../words/course";
import { ShowMenu } from "../explore/ShowMenu";
import { Select, Tabs } from "../fields";
import { Maps } from "../footer/Maps";
import { StepFooter } from "../footer/StepFooter";
import { IconButton } from "../icons";
import { Menu } from "../Menu";
import { DepthChip } from "../settings/DepthChip";
import { EvaluationChip } from "../settings/EvaluationChip";
import { GameChip } from "../settings/GameChip";
import { SearchChip } from "../settings/SearchChip";
import { SearchMenu } from "../settings/SearchMenu";
import { SearchWords } from "../settings/SearchWords";
import { Toolbar } from "../Toolbar";
import { TreePanel } from "../tree/TreePanel";
import { Unknowns } from "../unknowns/Unknowns";
import { Growth } from "./Growth";
import { MistakeChoice } from "./MistakeChoice";

function RivalSettings() {
  const [{ rival, options, panel }, { info, source }] = [requested.value, session.value];
  const agent = rival.agent ?? info.agent;
  const [mainSamples, rivalSamples] = [mainCan.value.hasPlayouts, can(rival).hasPlayouts];
  const view = (name: string) => showPanel(name === "growth" ? name : null);
  return (
    <>
      <Tabs
        label={t.frame.compare}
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

export function Compare() {
  const isGrowth = drawnScene.value.panel === "growth";
  return (
    <>
      <Toolbar tools={<ShowMenu />} words={<SearchWords />}>
        <GameChip />
        <SearchChip />
        <DepthChip />
        <EvaluationChip />
        <Menu name={t.frame.secondSearch}>{() => <RivalSettings />}</Menu>
        <IconButton icon="close" label={t.frame.compare} class="plain" onClick={switchMode.with("explore")} />
      </Toolbar>
      {isGrowth ? (
        <Growth />
      ) : (
        <div class="workspace">
          <div class="stage">
            <div class="trees">
              <TreePanel of="main" title={nameOfSearch(settingsOf("main"))} />
              {session.value.rival && <TreePanel of="rival" title={nameOfSearch(settingsOf("rival"))} />}
            </div>
            {showsUnknowns.value && <Unknowns />}
          </div>
        </div>
      )}
      {!isGrowth && showsMap.value && <Maps />}
      {!isGrowth && <StepFooter />}
    </>
  );
}
