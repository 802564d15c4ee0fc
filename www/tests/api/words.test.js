import { beforeAll, expect, test } from "vitest";
import { init } from "../../package/node.js";
import { constants } from "../../pkg/prunelab.js";
import { figureWords } from "../../src/words/games.ts";
import { language } from "../../src/words/language.ts";

beforeAll(init);

test("the Chinese has every word that a figure can say, and no other", () => {
  language.value = "zh";
  expect(new Set(Object.keys(figureWords()))).toEqual(new Set(constants().words.map(({ code }) => code)));
});
