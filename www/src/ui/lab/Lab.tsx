import { session } from "../../state/core/session";
import { showPanel } from "../../state/scene/tabs";
import { drawnScene } from "../../state/search/shown";
import { t } from "../../words";
import { Tabs } from "../fields";
import { Formula } from "./Formula";
import { Steering } from "./Steering";

export function Lab() {
  const { panel } = drawnScene.value;
  if (!session.value.source.maze) return <p>{t.lab.labNeedsMaze}</p>;
  const tab = panel && panel in t.lab.labPanels ? (panel as keyof typeof t.lab.labPanels) : "formula";
  return (
    <>
      <Tabs label={t.frame.modes.lab} value={tab} choices={t.lab.labPanels} onChange={showPanel} />
      {(tab === "formula" || tab === "tournament") && <Formula />}
      {tab === "controls" && <Steering />}
    </>
  );
}
