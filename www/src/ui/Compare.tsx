import { changeRival } from "../state/scenes";
import { showPanel } from "../state/tabs";
import { accepts, wanted, world } from "../state/world";
import { t } from "../words";
import { wordMistake } from "../words/course";
import { agentChoices } from "./choices";
import { Select, Tabs } from "./fields";
import { MistakeChoice } from "./MistakeChoice";

export function Compare() {
  const [{ rival, options, panel }, { info, source }] = [wanted.value, world.value];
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
            <Select
              label={t.secondSearch}
              value={rival.agent ?? info.agent}
              choices={agentChoices({ reflex: false })}
              onChange={(agent) => changeRival({ agent })}
            />
          )}
          <Select
            label={t.order}
            value={rival.order ?? options.order}
            choices={t.orders}
            onChange={(order) => changeRival({ order })}
          />
          {accepts("mistakes") && <MistakeChoice />}
          <p class="aside whole">{[...rival.mistakes.map(wordMistake), t.onlyHereKey].join(t.space)}</p>
        </div>
      )}
    </>
  );
}
