// A figure on paper. It is SVG in the document itself, so it has the page's typeface and needs no time to load.

import { exportBoard, exported, type FigureRequest, figureOf, type Game, type Style } from "../../engine";
import { figureWords } from "../../words/games";

/** The area for a picture in CSS pixels, and how it is drawn there. */
export interface Area {
  width: number;
  height: number;
  /** The pixels to one of a figure's units, of which its smallest type has 14. */
  scale: number;
  theme: "light" | "grey";
  /** A small tree takes only the room that it needs. */
  isCompact?: boolean;
}

export interface Drawn {
  text: string;
  /** In a figure's units. */
  width: number;
  height: number;
  /** A figure that is made for a frame is magnified to fill it. */
  isFramed: boolean;
}

const inked = (style: Style, { theme }: Area): Style => ({ ...style, theme, words: figureWords() });

const frameOf = ({ width, height, scale }: Area): [number, number] => [width / scale, height / scale];

const measured = ({ text, width }: { text: string; width: number }, isFramed = true): Drawn => ({
  isFramed,
  text,
  width,
  height: Number(/ height="(\d+)"/.exec(text)?.[1]),
});

/** As large as it needs to be. */
export const wholeTree = (request: FigureRequest, area: Area): Drawn =>
  measured(exported("svg", { ...request, style: { ...inked(request.style, area), frame: null } }), false);

export const framedTree = (request: FigureRequest, area: Area): Drawn =>
  measured(exported("svg", { ...request, style: { ...inked(request.style, area), frame: frameOf(area) } }));

/** Whether it marks nodes that the search beside it never generates. */
export const marksOwnNodes = (request: FigureRequest, area: Area): boolean =>
  figureOf({ ...request, style: { ...request.style, frame: frameOf(area) } }).nodes.some(({ onlyHere }) => onlyHere);

export const boardAlone = (game: Game, area: Area): Drawn =>
  measured(exportBoard("svg", game, { ...inked({}, area), frame: frameOf(area) }));

/** The scale at which all of it is within the area. */
export const scaleIn = (drawn: Drawn, { width, height, scale }: Area): number =>
  Math.min(drawn.isFramed ? Number.POSITIVE_INFINITY : scale, width / drawn.width, height / drawn.height);
