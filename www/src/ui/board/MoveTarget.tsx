import type { ComponentChildren } from "preact";
import type { DiagramProps } from "./diagram";

interface Props extends Pick<DiagramProps<unknown>, "legal" | "onMove"> {
  name: string;
  label: string;
  value?: string;
  class: string;
  children: ComponentChildren;
}

/** A cell, a column or a stick: a button on a board that takes moves, and otherwise a picture. */
export function MoveTarget({ name, label, value, legal = [], onMove, children, ...props }: Props) {
  const shared = { class: `target ${props.class}`, "aria-label": label, "aria-description": value };
  if (!onMove)
    return (
      <div role="img" {...shared}>
        {children}
      </div>
    );
  const isLegal = legal.includes(name);
  return (
    <button type="button" {...shared} aria-disabled={!isLegal} onClick={() => isLegal && onMove(name)}>
      {children}
    </button>
  );
}
