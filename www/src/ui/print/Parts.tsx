// The pieces that printed pages are made of.

import type { ComponentChildren } from "preact";
import type { Page } from "../../state/lesson/lessons";
import { t } from "../../words";
import { Prose } from "../lessons/Prose";
import { type Area, type Drawn, scaleIn } from "./figures";

export function Drawing({ of: drawn, area }: { of: Drawn; area: Area }) {
  const style = { width: `${drawn.width * scaleIn(drawn, area)}px`, aspectRatio: `${drawn.width} / ${drawn.height}` };
  // Rust writes the SVG, and escapes every text in it
  return <div class="drawing" style={style} dangerouslySetInnerHTML={{ __html: drawn.text }} />;
}

interface ChoicesProps {
  page: Pick<Page, "choices">;
  isRevealed: boolean;
  hasBoxes?: boolean;
}

export function Choices({ page, isRevealed, hasBoxes }: ChoicesProps) {
  if (page.choices.length === 0) return null;
  return (
    <ol class={`paper-choices ${hasBoxes ? "with-boxes" : ""}`}>
      {page.choices.map(({ words, isRight }, index) => (
        <li key={index} class={isRevealed && isRight ? "right" : undefined}>
          <Prose words={words} />
        </li>
      ))}
    </ol>
  );
}

interface ArticleProps {
  label?: string;
  heading?: ComponentChildren;
  /** It stands at the far end of the heading's line. */
  aside?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function Article({ label, heading, aside, children, ...props }: ArticleProps) {
  return (
    <article class={props.class}>
      {(label || heading) && (
        <div class="paper-heading">
          <h2>
            {label}
            {label && heading ? " · " : ""}
            {heading}
          </h2>
          {aside}
        </div>
      )}
      {children}
    </article>
  );
}

export const NameLine = () => <p class="blank-line">{t.print.nameLine}</p>;
