// A later release may add to an answer of release 1, but may not change or drop any of it.
import { beforeAll, expect, test } from "vitest";
import { Game, init } from "../../package/node.js";
import { CALLS } from "../frozen.js";

beforeAll(init);

/** `on` is the game, its search, or the path of a peek. */
function outcome({ source, options, before, on, call, args }) {
  try {
    const game = new Game(source, options);
    for (const [method, ...given] of before) game[method](...given);
    const target = on === "game" ? game : on === "search" ? game.search() : game.search().peek(on);
    return { gives: target[call](...args) ?? null };
  } catch ({ name, cause, at }) {
    return { throws: { name, cause, at } };
  }
}

test.each(CALLS)("$call $args on $source", (frozen) => {
  const { gives, throws } = frozen;
  expect(outcome(frozen)).toMatchObject(throws ? { throws } : { gives });
});
