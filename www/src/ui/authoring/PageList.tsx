// A lesson's pages, to be put in order. The buttons act on the one that shows.

import { useLayoutEffect, useRef } from "preact/hooks";
import { editPages, previewPage } from "../../state/lesson/editing";
import type { Page } from "../../state/lesson/lessons";
import { t } from "../../words";
import { IconButton } from "../icons";

export function PageList({ pages, page }: { pages: Page[]; page: number }) {
  const list = useRef<HTMLOListElement>(null);
  const dragged = useRef<number | null>(null);
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (list.current?.matches(":focus-within")) row?.focus();
    row?.scrollIntoView({ block: "nearest" });
  }, [page, pages]);
  const move = (to: number) => editPages({ kind: "move", page, to });
  const add = () => editPages({ kind: "insert", page: page + 1, text: `# ${t.authoring.newPage}` });
  const onKeyDown = (event: KeyboardEvent) => {
    const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    if (pages[page + way]) (event.altKey ? move : previewPage)(page + way);
  };
  const dropOn = (to: number) => (event: DragEvent) => {
    if (dragged.current === null) return;
    // The page would take it for a text to open.
    event.preventDefault();
    event.stopPropagation();
    if (dragged.current !== to) editPages({ kind: "move", page: dragged.current, to });
    dragged.current = null;
  };
  return (
    <>
      <div class="row quiet">
        <IconButton icon="plus" label={t.authoring.addPage} onClick={add} />
        <IconButton
          icon="duplicate"
          label={t.authoring.duplicatePage}
          onClick={editPages.with({ kind: "duplicate", page })}
        />
        <IconButton icon="up" label={t.authoring.moveUp} disabled={page === 0} onClick={() => move(page - 1)} />
        <IconButton
          icon="down"
          label={t.authoring.moveDown}
          disabled={!pages[page + 1]}
          onClick={() => move(page + 1)}
        />
        <IconButton
          icon="delete"
          label={t.authoring.deletePage}
          disabled={pages.length === 1}
          onClick={editPages.with({ kind: "delete", page })}
        />
      </div>
      <ol class="page-list" ref={list} aria-label={t.lessons.pages} onKeyDown={onKeyDown}>
        {pages.map(({ title, problem, scene }, number) => (
          <li
            key={number}
            draggable
            onDragStart={() => {
              dragged.current = number;
            }}
            onDragEnd={() => {
              dragged.current = null;
            }}
            onDrop={dropOn(number)}
          >
            <button
              type="button"
              class={problem ? "problem" : ""}
              aria-current={number === page ? "page" : undefined}
              tabIndex={number === page ? 0 : -1}
              onClick={() => previewPage(number)}
            >
              <b class="figures">{number + 1}</b> <span class="grow">{title || t.authoring.noWords}</span>{" "}
              <span class="aside">
                {scene.quiz ? t.authoring.question : scene.mode !== "lessons" && t.authoring.example}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
