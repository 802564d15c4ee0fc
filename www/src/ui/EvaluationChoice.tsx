import { configure } from "../state/scenes";
import { annotate, profile, wanted, world } from "../state/world";
import { t } from "../words";
import { inLanguage } from "../words/both";
import { GAMES } from "../words/games";
import { Select } from "./fields";

const OWN = "own";

export function EvaluationChoice({ bare }: { bare?: boolean }) {
  const { kind, evaluations } = profile.value;
  const current = wanted.value.options.eval ?? world.value.source.evaluation ?? "";
  const choices = evaluations.map((name): [string, string] => {
    const title = GAMES[kind].evaluations[name];
    return [name, title ? inLanguage(title) : name];
  });
  const isOwn = !evaluations.includes(current);
  if (isOwn) choices.push([OWN, t.ownFormula]);
  const choose = (name: string) => {
    annotate(({ drafts }) => ({ drafts: { ...drafts, formula: null } }));
    configure({ eval: name });
  };
  return <Select bare={bare} label={t.evaluation} value={isOwn ? OWN : current} choices={choices} onChange={choose} />;
}
