// The clicker's two buttons, for a mouse or a finger.

import { isBlocked } from "../../state/core/dispatch";
import { click } from "../../state/search/clicker";
import { t } from "../../words";
import { Icon, IconButton } from "../icons";

interface Props {
  next: string;
  canGoBack: boolean;
  canGoOn: boolean;
  /** It takes the place of a click forward, and is not the obvious thing to do. */
  onSkip?: () => void;
}

export function Clicker({ next, canGoBack, canGoOn, onSkip }: Props) {
  return (
    <>
      <IconButton icon="left" label={t.frame.back} disabled={!canGoBack} onClick={click.with(-1)} />
      <button
        type="button"
        class={onSkip ? "next" : "primary next"}
        aria-disabled={!canGoOn || isBlocked(click)}
        onClick={onSkip ?? click.with(1)}
      >
        {next}
        <Icon name="right" />
      </button>
    </>
  );
}
