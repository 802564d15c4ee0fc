// What is too slow for the page's thread goes to a worker, and comes back the same.
import { expect, test } from "./fixtures.js";

const LEAVES = Array.from({ length: 3 ** 7 }, (_, index) => ((index * 4099) % 7919) % 10).join(" ");
const UNKNOWN = "[[3, 12, 8], [?x, 4, 6]]";

/** From now on the page's clock runs so fast that nothing is done in time. Gives the tasks that workers have got. */
async function hurry(page, { workersAnswer = true } = {}) {
  await page.addInitScript((workersAnswer) => {
    const now = performance.now.bind(performance);
    let ahead = 0;
    performance.now = () => {
      ahead += 100;
      return now() + ahead;
    };
    const { postMessage } = Worker.prototype;
    window.tasks = [];
    Worker.prototype.postMessage = function (message) {
      window.tasks.push(message.task);
      if (workersAnswer) postMessage.call(this, message);
    };
  }, workersAnswer);
  return () => page.evaluate(() => window.tasks);
}

for (const [name, scene] of Object.entries({
  "a mistaken search": { source: `b=3 ${LEAVES}`, mode: "compare", rival: { mistakes: ["never-prunes"] } },
  "a search with bounds": { source: `bounds=0..9 b=3 ${LEAVES}`, options: { order: "worst" } },
})) {
  test(`${name} is the same from a worker`, async ({ app, page }) => {
    await app.open(scene);
    const said = await app.status.allInnerTexts();
    const tasks = await hurry(page);
    await app.open(scene);
    expect(await tasks()).toContain("trace");
    expect(await app.status.allInnerTexts()).toEqual(said);
  });
}

test("an unknown is solved in a worker", async ({ app, page }) => {
  const tasks = await hurry(page);
  await app.open({ source: UNKNOWN, options: { let: { x: "1" } } });
  await expect(page.getByRole("slider", { name: /Number line/ })).toHaveAttribute("aria-valuetext", /x < 3: move 1/);
  expect(await tasks()).toContain("solve");
});

for (const source of [UNKNOWN, "[[?a, ?b], [?c, ?d]]"]) {
  test(`solving ${source} can be cancelled, and its tree stays`, async ({ app, page }) => {
    await hurry(page, { workersAnswer: false });
    await app.open({ source });
    await expect(page.getByText("Solving: 0 nodes")).toBeVisible();
    await app.press("Cancel");
    await expect(page.getByText("Solving was cancelled")).toBeVisible();
    await expect(app.status).toContainText("MAX chooses");
  });
}
