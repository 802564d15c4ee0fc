// What to ask Rust to draw, and how to talk about it, for either of the two searches.
import { signal } from "@preact/signals";
import type { Agent, Cutoff, drawFigure } from "../../engine";
import { theme } from "../../state/preferences";
import { solving } from "../../state/steps";
import { scene, world } from "../../state/world";
import { t } from "../../words";
import type { Telling } from "../../words/explain";

export type Role = "main" | "rival";
export type Frame = [width: number, height: number];

/** The frame that the main tree was last drawn in, so that an export matches the screen. */
export const screenFrame = signal<Frame | null>(null);

export function figureRequest(role: Role, frame: Frame | null): Parameters<typeof drawFigure> {
  const [{ main, rival, peek }, { view, practice }] = [world.value, scene.value];
  const [search, other] = role === "rival" && rival ? [rival, main] : [main, rival ?? peek ?? main];
  return [
    search,
    other,
    view,
    { frame, theme: theme.value, words: t.terms, sheet: solving.value ? practice.sheet : null },
  ];
}

export function telling(role: Role): Telling & { agent: Agent } {
  const [{ main, rival, info }, { options, rival: changes }] = [world.value, scene.value];
  if (role === "main" || !rival)
    return { search: main, kind: info.kind, agent: info.agent, cutoff: options.cutoff, mistaken: false };
  const cutoff: Cutoff = changes.cutoff ?? options.cutoff;
  return {
    search: rival,
    kind: info.kind,
    agent: changes.agent ?? info.agent,
    cutoff,
    mistaken: changes.mistakes.length > 0,
  };
}
