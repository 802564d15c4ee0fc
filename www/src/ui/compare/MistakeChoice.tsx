import { constants, type Mistake } from "../../engine";
import { requested } from "../../state/core/state";
import { sceneWith } from "../../state/scene/sceneText";
import { changeRival } from "../../state/scene/settings";
import { t } from "../../words";
import { Select } from "../fields";

export function MistakeChoice() {
  const { mistakes } = requested.value.rival;
  const value = mistakes.join(" + ");
  const ids = [...new Set(["", ...constants().mistakes.map(({ facts }) => facts), value])];
  const choose = (id: string) =>
    changeRival({ ...sceneWith({ rival: {} }).rival, mistakes: id ? [id as Mistake] : [] });
  return (
    <Select
      label={t.autograder.mistake}
      value={value}
      choices={ids.map((id): [string, string] => [id, id || t.autograder.none])}
      onChange={choose}
    />
  );
}
