// The clicker's two buttons, for a mouse or a finger.

import { isBlocked } from "../../state/core/dispatch";
import { click } from "../../state/search/clicker";
import { t } from "../../words";
import { Icon, IconButton } from "../icons";

export function Clicker({ next, canGoBack, canGoOn }: { next: string; canGoBack: boolean; canGoOn: boolean }) {
  return (
    <>
      <IconButton icon="left" label={t.frame.back} disabled={!canGoBack} onClick={click.with(-1)} />
      <button type="button" class="primary next" aria-disabled={!canGoOn || isBlocked(click)} onClick={click.with(1)}>
        {next}
        <Icon name="right" />
      </button>
    </>
  );
}
