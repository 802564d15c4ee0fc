// The edge between the board and the tree, which can be dragged.

import { useRef } from "preact/hooks";
import { boardPercent, resizeBoard } from "../../state/browser/preferences";
import { t } from "../../words";

const PERCENT_A_KEY: Record<string, number> = { ArrowLeft: -2, ArrowRight: 2 };

export function Divider() {
  const handle = useRef<HTMLHRElement>(null);
  const percentAt = (x: number) => {
    const { left, width } = (document.querySelector(".workspace") as HTMLElement).getBoundingClientRect();
    return (100 * (x - left)) / width;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const change = PERCENT_A_KEY[event.key];
    if (!change) return;
    event.preventDefault();
    resizeBoard((boardPercent.value ?? percentAt(handle.current?.getBoundingClientRect().left ?? 0)) + change);
  };
  const onPointerDown = (event: PointerEvent) => {
    // It takes no focus from the pointer, since a clicker's arrows would then move it.
    event.preventDefault();
    handle.current?.setPointerCapture(event.pointerId);
  };
  return (
    <hr
      ref={handle}
      class="divider"
      tabIndex={0}
      title={t.frame.divider}
      aria-label={t.frame.divider}
      aria-orientation="vertical"
      aria-valuenow={Math.round(boardPercent.value ?? 30)}
      onKeyDown={onKeyDown}
      onPointerDown={onPointerDown}
      onPointerMove={(event) =>
        handle.current?.hasPointerCapture(event.pointerId) && resizeBoard(percentAt(event.clientX))
      }
      onDblClick={() => resizeBoard(null)}
    />
  );
}
