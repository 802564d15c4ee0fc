// Every page of the lesson, to jump to.

import { useEffect, useRef } from "preact/hooks";
import { dialog } from "../../state/core/overlays";
import { lesson } from "../../state/lesson/current";
import { goToPage } from "../../state/lesson/pages";
import { Cover } from "./Cover";

/** A clicker's two keys move along the pages too. */
function moveFocus(event: KeyboardEvent): void {
  const tiles = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const columns = tiles.filter((tile) => tile.offsetTop === tiles[0]?.offsetTop).length;
  const by = { ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1, ArrowUp: -columns, ArrowDown: columns }[
    event.key
  ];
  if (event.key === "g") dialog.value = null;
  else if (by) tiles[tiles.indexOf(event.target as HTMLButtonElement) + by]?.focus();
  else return;
  event.preventDefault();
}

export function Overview() {
  const current = useRef<HTMLButtonElement>(null);
  // The dialog takes the focus when it opens, after its content's effects.
  useEffect(() => void requestAnimationFrame(() => current.current?.focus()), []);
  if (!lesson.value) return null;
  const { pages, bookmark } = lesson.value;
  const choose = (number: number) => {
    dialog.value = null;
    goToPage(number);
  };
  return (
    <ol class="tiles overview" onKeyDown={moveFocus}>
      {pages.map((page, number) => (
        <li key={number}>
          <button
            type="button"
            class="tile"
            ref={number === bookmark.page ? current : undefined}
            aria-current={number === bookmark.page ? "page" : undefined}
            onClick={() => choose(number)}
          >
            <Cover page={page} />
            <span>
              <b class="figures">{number + 1}</b> {page.title}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
