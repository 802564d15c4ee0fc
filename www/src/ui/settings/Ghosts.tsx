// A maze's ghosts: their kind, their number, and the seed of their moves.

import type { Ghost } from "../../engine";
import { session } from "../../state/core/session";
import { requested } from "../../state/core/state";
import type { DocumentKind } from "../../state/documents/kinds";
import { configure } from "../../state/scene/settings";
import { t } from "../../words";
import { NumberField, Select, TextField } from "../fields";
import { Menu } from "../Menu";
import { wordGhosts } from "./chosen";

interface Props {
  /** The kinds of work that a change is an edit of. */
  edits?: DocumentKind[];
}

/** A test of the course has its own ghosts, so only their number can be set. */
export function GhostFields({ edits }: Props) {
  const [{ options }, { isTest, maze }] = [requested.value, session.value.source];
  if (!maze) return null;
  return (
    <>
      {!isTest && (
        <>
          <Select
            label={t.frame.ghostKind}
            class="whole"
            value={options.ghost}
            choices={Object.entries(t.frame.ghostKinds).map(([ghost, [name]]): [Ghost, string] => [
              ghost as Ghost,
              name,
            ])}
            onChange={(ghost) => configure({ ghost }, edits)}
          />
          <p class="aside whole">{t.frame.ghostKinds[options.ghost][1]}</p>
        </>
      )}
      <NumberField
        label={t.frame.ghosts}
        value={options.ghosts ?? maze.ghostsPlaying}
        range={[0, maze.ghostsDrawn]}
        onChange={(ghosts) => configure({ ghosts }, edits)}
      />
      {!isTest && (
        <TextField label={t.frame.seed} value={String(options.seed)} onChange={(seed) => configure({ seed }, edits)} />
      )}
    </>
  );
}

export function GhostsChip({ edits }: Props) {
  const { isTest, maze } = session.value.source;
  if (!maze) return null;
  const chip = isTest ? t.frame.ghostsAre(String(maze.ghostsPlaying)) : wordGhosts(requested.value.options);
  return (
    <Menu name={t.frame.ghosts} chip={chip}>
      {() => (
        <div class="grid even">
          <GhostFields edits={edits} />
        </div>
      )}
    </Menu>
  );
}
