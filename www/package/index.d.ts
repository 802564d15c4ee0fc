export type { Cut, GameInfo, NodeInfo, Options, Position, SearchResult, Step } from "../pkg/prunelab.js";
export { Game, Search } from "../pkg/prunelab.js";

/** Loads the WebAssembly module. Await it before making a `Game`. */
export function init(): Promise<void>;
