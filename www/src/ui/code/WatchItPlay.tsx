// The way from a verdict to a game.

import { submission } from "../../state/core/state";
import { isEditedSinceRun } from "../../state/course/debugging";
import { playable } from "../../state/course/members";
import { watchOwnCode } from "../../state/student/choosing";
import { compareVersions, versionBefore } from "../../state/student/versus";
import { t } from "../../words";
import { Button } from "../fields";

/** It is the next thing to do unless there is a finding to read, or an edit to run. */
export function WatchItPlay({ besideFinding = false }) {
  const name = playable.value;
  if (!name || submission.value) return null;
  // It would be the code from before the edit that played.
  const isStale = isEditedSinceRun.value;
  return (
    <span class="row watch">
      <Button primary={!besideFinding && !isStale} disabled={isStale} onClick={watchOwnCode.with(name)}>
        {t.functions.watch}
      </Button>
      {!besideFinding && versionBefore([name]) && (
        <Button disabled={isStale} onClick={compareVersions.with(name)}>
          {t.student.didThatHelp}
        </Button>
      )}
    </span>
  );
}
