// The controls for the selected node.

import { type Shown, writtenAt } from "../../engine";
import { same } from "../../state/core/same";
import { session } from "../../state/core/session";
import { askAbout, asksPrunable, rangeQuestion } from "../../state/practice/questions";
import { type Blank, changeSheet, entryAt, isCut, switchCut, write } from "../../state/practice/sheet";
import { editNode } from "../../state/scene/editing";
import { drawnScene, profile, prunes } from "../../state/search/shown";
import { seek, selected, setView, solving } from "../../state/search/steps";
import { t } from "../../words";
import { word } from "../../words/games";
import { Button, Check, Select, TextField } from "../fields";
import { IconButton } from "../icons";
import { canPeek, switchFold, switchPeek } from "./actions";

function Answers({ path, leaf }: Shown) {
  const field = (key: Blank, label: string) => (
    <TextField
      live
      name={key}
      class="inline"
      label={label}
      value={entryAt(path)[key]}
      action={changeSheet}
      onChange={(text) => write(path, key, text)}
    />
  );
  const hasBlanks = !leaf && !asksPrunable.value;
  return (
    <>
      {hasBlanks && field("value", t.frame.value)}
      {hasBlanks && prunes.value && field("alpha", "α")}
      {hasBlanks && prunes.value && field("beta", "β")}
      {path.length > 0 && prunes.value && (
        <Check label={t.practice.pruneEdge} value={isCut(path)} action={changeSheet} onChange={() => switchCut(path)} />
      )}
    </>
  );
}

function OtherQuestion({ path }: Shown) {
  const isAsked = same(path, rangeQuestion.value?.question.path);
  return path.length === 0 || isAsked ? null : <Button onClick={() => askAbout(path)}>{t.exams.askAboutThis}</Button>;
}

function Edits({ path, leaf, turn, staticValue }: Shown) {
  const [above, index] = [path.slice(0, -1), path.at(-1) ?? 0];
  const siblings = path.length > 0 ? session.value.main.node(above).moves : 0;
  const move = (by: number) => editNode.with(path, { move: by }, [...above, index + by]);
  const sides = session.value.source.hasSeveralPlayers
    ? { max: t.exams.aPlayer }
    : { max: word("max"), min: word("min") };
  const kinds = { ...sides, chance: word("chance") };
  return (
    <>
      {(leaf || staticValue) && (
        <TextField
          class="inline"
          label={leaf ? t.frame.value : t.exams.staticValue}
          value={writtenAt(session.value.game, path) ?? ""}
          action={editNode}
          onChange={(value) => editNode(path, { value })}
        />
      )}
      {!leaf && (
        <Select
          bare
          label={t.frame.kind}
          value={turn}
          choices={kinds}
          action={editNode}
          onChange={(kind) => editNode(path, { kind })}
        />
      )}
      <IconButton icon="plus" label={t.frame.addChild} onClick={editNode.with(path, "addChild")} />
      <IconButton
        icon="close"
        label={t.frame.remove}
        disabled={path.length === 0}
        onClick={editNode.with(path, "remove", above)}
      />
      <IconButton icon="left" label={t.frame.moveLeft} disabled={index === 0} onClick={move(-1)} />
      <IconButton icon="right" label={t.frame.moveRight} disabled={index + 1 >= siblings} onClick={move(1)} />
    </>
  );
}

export function NodeTools({ node }: { node: Shown }) {
  if (rangeQuestion.value) return <OtherQuestion {...node} />;
  if (solving.value) return <Answers {...node} />;
  const arrival = selected.value?.steps?.[0];
  return (
    <>
      {profile.value.writtenOut && drawnScene.value.mode === "explore" && <Edits {...node} />}
      {!node.leaf && (
        <Button action={setView} onClick={() => switchFold(node)}>
          {node.folded ? t.frame.unfold : t.frame.fold}
        </Button>
      )}
      {canPeek(node) && (
        <Button primary action={setView} onClick={() => switchPeek(node)}>
          {node.peeked ? t.frame.stopPeeking : t.frame.peek}
        </Button>
      )}
      {arrival !== undefined && <Button onClick={seek.with(arrival)}>{t.frame.goToStep}</Button>}
    </>
  );
}
