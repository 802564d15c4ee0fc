import type { Curve } from "../../engine";

/** A curve has its colour and its dashes by this name, in the plot and in its key. */
export const classOf = ({ order, isOwn }: Curve): string => `growth-curve ${isOwn ? "own" : (order ?? "minimax")}`;
