// Runs in a Web Worker: whatever may take longer than a frame.
import { deflated } from "./deflated";
import * as engine from "./index";
import { gameOf, isRefusal, type Refusal, type Scene, type SearchRole, using } from "./index";

const reply = (message: Reply, transfer: Transferable[] = []) => postMessage(message, { transfer });

const tellProgress = (nodes: number) => reply({ nodes });

/** An `Error` would lose its fields on the way. */
const plain = ({ cause, at, message }: Refusal): Refusal => ({ cause, at, message });

const tasks = {
  trace: (scene: Scene, role: SearchRole) =>
    using(gameOf(scene), (game) => engine.recordTrace(game, role, tellProgress)),
  solve: (scene: Scene, unknown: string) => using(gameOf(scene), (game) => engine.solve(game, unknown, tellProgress)),
  survey: (scene: Scene) => using(gameOf(scene), (game) => engine.survey(game, tellProgress)),
  minimaxNodes: (scene: Scene, limit: number) =>
    using(gameOf(scene), (game) => engine.minimaxNodes(game, limit) ?? null),
  orderingMaps: (scene: Scene, orders: engine.Order[]) =>
    orders.map((order) => {
      const search = () => using(gameOf({ ...scene, options: { ...scene.options, order } }), (game) => game.search());
      return engine.orRefusal(() => using(search(), engine.mapOf))[0];
    }),
  think: (scene: Scene, milliseconds: number) => using(gameOf(scene), (game) => engine.thinkFor(game, milliseconds)),
  growth: (scene: Scene) => using(gameOf(scene), engine.growth),
  playSeeds: (scene: Scene, from: number, until: number) =>
    using(gameOf(scene), (game) => engine.playSeeds(game, from, until)),
  fatalDecision: engine.fatalDecision,
  exercises: engine.exercises,
  checkTests: engine.checkTests,
  diagnoseLog: engine.diagnoseLog,
  deflated,
};

export type Tasks = typeof tasks;
export type Request = { module: WebAssembly.Module; task: keyof Tasks; args: unknown[] };
export type Reply = "started" | { nodes: number } | { value: unknown } | { refusal: Refusal };

reply("started");

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  engine.initSync({ module: data.module });
  try {
    const value = (tasks[data.task] as (...args: unknown[]) => unknown)(...data.args);
    reply({ value }, value instanceof Uint8Array ? [value.buffer] : []);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    reply({ refusal: plain(error) });
  }
});
