// Whatever may take longer than a frame, and so is done in a worker.
import { deflated } from "./deflated";
import * as engine from "./index";
import { gameOf, isRefusal, type Refusal, type Scene, type SearchRole, using } from "./index";

/** Set while a task is being answered. */
let tellProgress: (nodes: number) => void;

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
      const [map, refusal] = engine.orRefusal(() => using(search(), engine.mapOf));
      if (engine.missingVersion(refusal)) throw refusal;
      return map;
    }),
  think: (scene: Scene, milliseconds: number) => using(gameOf(scene), (game) => engine.thinkFor(game, milliseconds)),
  growth: (scene: Scene) => using(gameOf(scene), engine.growth),
  playSeeds: (scene: Scene, from: number, until: number) =>
    using(gameOf(scene), (game) => engine.playSeeds(game, from, until)),
  heatMap: (scene: Scene) => using(gameOf(scene), (game) => engine.heatMap(game, [])),
  inspection: (scene: Scene, path: number[]) => using(gameOf(scene), (game) => engine.inspectNode(game, path) ?? null),
  clicks: engine.clicksOf,
  advice: engine.adviceOn,
  analysis: engine.analyseGame,
  explanation: engine.explanationOf,
  review: engine.reviewOf,
  exercises: engine.exercises,
  checkTests: engine.checkTests,
  diagnoseLog: engine.diagnoseLog,
  markClass: (lesson: string, handIns: engine.HandIn[]) => engine.markClass(lesson, handIns, tellProgress),
  markHandIns: engine.markHandIns,
  deflated,
};

export type Tasks = typeof tasks;
export type TaskRequest = { task: keyof Tasks; args: unknown[] };
export type Request = TaskRequest & { module: WebAssembly.Module };
export type Reply = "started" | { nodes: number } | { value: unknown } | { refusal: Refusal };

export function answer({ task, args }: TaskRequest, reply: (message: Reply) => void): void {
  tellProgress = (nodes) => reply({ nodes });
  try {
    reply({ value: (tasks[task] as (...args: unknown[]) => unknown)(...args) });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    reply({ refusal: plain(error) });
  }
}
