// One page of the slides.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fitWords } from "../lessons/fitting";
import type { PrintedScene } from "./scenes";

export interface Content extends Partial<PrintedScene> {
  heading: ComponentChildren;
  words?: ComponentChildren;
  /** The page's number in the lesson, or the stop's in a tour. */
  folio?: number;
  kind?: "words-alone" | "words-alone opening";
  /** The size of the words, and the height that is kept for them. */
  layout?: { "--fit": number; height?: string };
}

export function PaperSlide({ heading, settings, words, picture, said, folio, kind, layout }: Content) {
  const sentence = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (sentence.current && fitWords(sentence.current)), []);
  return (
    <article class="slide-holder">
      <div class={`paper-slide ${kind ?? ""}`}>
        <div class="paper-heading">
          <h2>{heading}</h2>
          {settings && <p class="paper-settings">{settings}</p>}
        </div>
        <div class="prose" style={layout}>
          {words}
        </div>
        {!kind && <div class="paper-stage">{picture}</div>}
        {!kind && (
          <div class="paper-said" ref={sentence}>
            {said}
          </div>
        )}
        <span class="folio figures">{folio}</span>
      </div>
    </article>
  );
}
