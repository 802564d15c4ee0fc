import { constants, type Mistake, type Scene } from "../engine";
import { attempt } from "../state/notice";
import { annotate, show, wanted, world } from "../state/world";
import { t } from "../words";
import { wordMistake } from "../words/course";
import { Select, Tabs } from "./fields";
import { agentChoices } from "./Settings";

export function changeRival(change: Partial<Scene["rival"]>): void {
  const base = wanted.value;
  attempt(() => show({ ...base, rival: { ...base.rival, ...change } }));
}

export function MistakeChoice() {
  const { mistakes } = wanted.value.rival;
  const value = mistakes.join(" + ");
  const ids = [...new Set(["", ...constants().mistakes.map(([id]) => id), value])];
  const choose = (id: string) =>
    changeRival({ agent: null, cutoff: null, order: null, mistakes: id ? [id as Mistake] : [] });
  return (
    <Select
      label={t.mistake}
      class="whole"
      value={value}
      choices={ids.map((id): [string, string] => [id, id || t.none])}
      onChange={choose}
    />
  );
}

export function Compare() {
  const [{ rival, options, panel }, { info }] = [wanted.value, world.value];
  const view = (name: string) => annotate(() => ({ panel: name === "growth" ? name : null }));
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
          <Select
            label={t.secondSearch}
            value={rival.agent ?? info.agent}
            choices={agentChoices(null)}
            onChange={(agent) => changeRival({ agent })}
          />
          <Select
            label={t.order}
            value={rival.order ?? options.order}
            choices={t.orders}
            onChange={(order) => changeRival({ order })}
          />
          {info.kind === "tree" && <MistakeChoice />}
          <p class="aside whole">{[...rival.mistakes.map(wordMistake), t.onlyHereKey].join(t.space)}</p>
        </div>
      )}
    </>
  );
}
