import { expect, test } from "./fixtures.js";

const tournament = (source, lab, fields) => ({ source, mode: "play", panel: "tournament", lab, ...fields });

test("a tournament gives the same games on any number of workers, and replays a loss", async ({ app, page }) => {
  const tables = [];
  for (const workers of [1, 5]) {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true }),
      workers,
    );
    await app.open(tournament("garden", { games: 12 }));
    await app.press("Run");
    tables.push(String(await app.downloaded("CSV")));
  }
  expect(tables[0].trim().split("\n")).toHaveLength(37);
  expect(tables[1]).toBe(tables[0]);
  await page.locator(".scores .loss").last().click();
  await expect(app.status).toContainText(/Caught on move \d+.*would have got away/);
  await app.press("Back to the table");
  await expect(page.locator(".standings tbody tr")).toHaveCount(3);
});

test("100 games sets the Pacman on screen beside the others", async ({ app, page }) => {
  await app.open({ source: "fork", mode: "play", options: { depth: 4, eval: "better", maxRounds: 50 } });
  await app.press("100 games");
  await expect(page.locator(".standings tbody tr").first()).toContainText("Alpha-beta depth 4 · better100%");
  await app.press("Back to the game");
  await expect(app.button("Start")).toBeVisible();
});

test("a tournament can be cancelled", async ({ app, page }) => {
  await app.open(tournament("arcade", { games: 100_000 }));
  await app.press("Run", "Cancel");
  await expect(app.button("Run")).toBeVisible();
  await expect(page.locator(".standings")).toHaveCount(0);
});

test("a tournament refuses a formula with a typo", async ({ app, page }) => {
  const lab = { games: 2, entrants: [{ agent: "alphabeta", depth: 1, eval: null }] };
  await app.open(tournament("garden", lab, { drafts: { formula: "score + 10 / food_distnace" } }));
  await app.press("Run");
  await expect(app.alert).toContainText("The formula has an error");
  await expect(page.locator(".standings, progress")).toHaveCount(0);
});

test("a tournament plays any search, and its replay keeps the entrant's", async ({ app, page }) => {
  const entrants = [
    { agent: "alphabeta", depth: 4, eval: "better", deepen: true, table: true },
    { agent: "mcts", depth: 2, eval: "score", playouts: 40 },
  ];
  await app.open(tournament("fork", { entrants, games: 3 }));
  await app.press("Run");
  await expect(page.locator(".standings tbody th")).toHaveText([/deepening.*table depth 4/, /Monte Carlo 40/]);
  await page.locator(".standings select").last().selectOption("0");
  await expect(app.menu("Simulations")).toContainText("40");
});

test("an agent is added in the menu, and the table says that it is out of date", async ({ app, page }) => {
  await app.open(tournament("fork", { games: 2 }, { options: { maxRounds: 30 } }));
  await app.press("Run");
  await expect(page.locator(".standings tbody tr")).toHaveCount(3);
  await app.choose("Agents", "Add an agent");
  await app.closeMenu();
  await expect(page.locator(".stale-table")).toBeVisible();
  await app.press("Run");
  await expect(page.locator(".standings tbody tr")).toHaveCount(4);
});

test("a tournament is set up before it runs, and its formula's editor leads back to it", async ({ app, page }) => {
  const lab = { games: 2, entrants: [{ agent: "alphabeta", depth: 1, eval: null }] };
  await app.open({ source: "fork", mode: "play", play: { user: "max" }, options: { maxRounds: 30 }, lab });
  await app.choose("You", "Set up a tournament");
  await expect(page.locator(".standings, progress")).toHaveCount(0);
  await app.press("Run");
  await expect(page.locator(".standings tbody tr")).toHaveCount(1);
  await app.press("Edit the formula");
  await app.enter("Formula", "score + 7");
  await app.press("Back to the table");
  await expect(page.locator(".stale-table .standings")).toBeVisible();
  await app.press("Run");
  await expect(page.locator(".standings tbody th")).toContainText("score + 7");
});

test("a formula that no agent uses is given to one in a click", async ({ app, page }) => {
  await app.open(tournament("fork", { games: 2 }, { options: { eval: "score + 7", maxRounds: 30 } }));
  await app.press("Give it to the first agent", "Run");
  await expect(page.locator(".standings tbody th").first()).toContainText("score + 7");
});
