import { beforeAll, expect, test } from "vitest";
import { init } from "../../package/node.js";
import { sceneFrom, sceneText, sceneWith } from "../../src/state/scene/sceneText.ts";
import { LINKS } from "../frozen.js";
import { LESSONS } from "../lessons.js";

beforeAll(init);

test("a scene without its defaults reads back whole", () => {
  const written = [...LINKS, ...LESSONS.flatMap(({ pages }) => pages)].map(({ scene }) => scene);
  const emptied = [{ rival: {} }, { lab: { entrants: [] } }, { options: { seed: "0", stop: false } }];
  for (const scene of [...written, ...emptied].map(sceneWith)) expect(sceneFrom(sceneText(scene))).toEqual(scene);
});

test("a field that is left out reads as it did in release 1", () => {
  const { scene } = LINKS.find(({ about }) => about === "only defaults");
  expect(JSON.parse(sceneText(sceneWith(scene)))).toEqual({ version: 2, source: scene.source });
  expect(sceneWith({})).toMatchObject({ ...scene, version: 2 });
});
