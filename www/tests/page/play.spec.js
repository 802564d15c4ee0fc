import { expect, test } from "./fixtures.js";

const inPlay = (source, fields) => ({ source, mode: "play", ...fields });
const against = (source, user, strength) => inPlay(source, { play: { user, strength } });
const after = (moves) => ({ moves, ply: moves.split(" ").length });
const TIMELINE = "Timeline of the game";
const DEAD_END = inPlay(
  "%%%%%%%%\n%G  P  %\n% %% %%%\n%.   %%%\n%%%%%%%%",
  after("East East Stop East Stop East Stop East"),
);
const CORRIDOR = "%%%%%%%%%%%%%%%%%%%%\n%.......P         G%\n%%%%%%%%%%%%%%%%%%%%\n";

test("a chosen maze is played well, and the win is announced", async ({ app, page }) => {
  await app.open(inPlay("fork"));
  await app.choose("Game", "Plaza");
  await app.press("Start");
  await expect(app.status).toContainText("Move 3");
  await app.press("Pause");
  await expect(app.status).toContainText(/Pacman chooses \w+, worth/);
  await app.press("Skip to the end");
  await expect(app.status).toContainText(/Won in \d+ moves/);
  await page.locator(".mark.eatsGhost button").first().click();
  await expect(app.status).toContainText(/eats a scared ghost, for 200 points. (From move|It ran into him)/);
  await app.keys("End");
  await app.press("New game");
  await app.openMenu("Ghosts");
  await app.expectSetting("Seed", "1");
  await app.closeMenu();
  await app.openMenu("Game");
  await expect(app.field("Seed")).toHaveCount(0);
});

test("a lost game shows its last way out, and that decision's tour", async ({ app, page }) => {
  await app.open(DEAD_END);
  await expect(app.status).toHaveText(
    "Caught on move 4Score −504. At move 2, West would have got away. The danger was 2 rounds deeper than he looks.",
  );
  await app.press("Show me move 2");
  await expect(app.status).toContainText("After Stop, they could force a catch within 4 rounds.");
  await app.press("Show the deeper search");
  await expect(app.menu("Depth")).toContainText("4");
  await page.locator("header").getByRole("button", { name: "Play" }).click();
  await app.press("Why this move?");
  expect(await app.savedScene()).toMatchObject({ ply: 2, pace: "tour", view: { step: 0 } });
});

test("dithering is marked, and the move limit announced", async ({ app }) => {
  await app.open(
    inPlay("%%%%%%%%\n%P    .%\n%%%%%%%%", { options: { maxRounds: 12 }, ...after("Stop ".repeat(12).trim()) }),
  );
  await expect(app.status).toContainText("Stopped after 12 movesThe game has reached its move limit.");
  await app.press("Move 1: dithers");
  await expect(app.status).toContainText(
    "East would have made sure of a dot within 5 rounds. That was 3 rounds deeper than he looks.",
  );
});

test("the timeline goes by pointer, by keys and by the clicker", async ({ app, page }) => {
  await app.open(DEAD_END);
  const { width } = await app.field(TIMELINE).boundingBox();
  await app.field(TIMELINE).click({ position: { x: width * 0.76, y: 5 } });
  await expect(app.field(TIMELINE)).toHaveValue("3");
  await app.keys("ArrowLeft", "PageUp", "PageUp");
  await expect(app.field(TIMELINE)).toHaveValue("0");
  await app.present();
  await app.keys("PageDown", "ArrowDown");
  await expect(app.field(TIMELINE)).toHaveValue("2");
  expect(await page.locator("button:visible, input:visible, select:visible").count()).toBeLessThanOrEqual(4);
});

test("two games run side by side, each to its own end", async ({ app, page }) => {
  await app.open(inPlay("plaza", { options: { depth: 4, eval: "better" } }));
  await app.press("+ Second game");
  await app.openMenu("Second game");
  await page.locator(".entrant").getByLabel("Depth").fill("2");
  await app.keys("Enter");
  await app.closeMenu();
  await app.press("Skip to the end");
  await expect(page.locator("figcaption")).toHaveText([/depth 4.*Won in 171 moves/, /depth 2.*Caught on move 31/]);
  await expect(app.status).toContainText(/Depth 4: won in 171 moves.*Depth 2: caught on move 31.*would have got away/);
  await expect(page.locator(".legend span")).toHaveText(["Score: depth 4", "Score: depth 2"]);
});

test("one's own game has marks only once it is over, and no review where nothing is searched", async ({
  app,
  page,
}) => {
  const game = (maxRounds) => ({
    ...against("%%%%%%%%%%%%\n%.Po G     %\n%%%%%%%%%%%%", "max"),
    ...after("East West East East"),
    options: { maxRounds },
  });
  await app.open(game(9));
  await expect(app.status).toContainText("Your move");
  await expect(page.locator(".mark")).toHaveCount(0);
  await app.open(game(2));
  await expect(page.locator(".mark.eatsGhost")).toHaveCount(1);
  await expect(page.locator(".offers button")).toHaveText(["New game", "Play again"]);
});

test("Why? says when the search would not make the move that was played", async ({ app }) => {
  await app.open({ ...against("tictactoe", "max", "hard"), ...after("1 2") });
  await app.press("Why?");
  await expect(app.status).toContainText(
    "O played cell 2, but with the present settings the search would play cell 5.",
  );
});

test("a hint counts moves as the game does, and leaves Why? and New game, also on a slide", async ({ app, page }) => {
  await app.open({ ...against("tictactoe", "max", "hard"), ...after("1 2") });
  await app.present();
  await app.press("Hint");
  await expect(app.status).toContainText("forces a win within 5 moves, counting both sides.");
  await expect(page.locator(".offers button")).toHaveText(["Hint", "Why?", "Show the search", "New game"]);
});

test("a typed tree offers the games instead", async ({ app }) => {
  await app.open(inPlay("[[1, 2], 3]"));
  await app.press("Tic-tac-toe", "Play as O");
  await expect(app.status).toContainText(/Your moveThe computer played cell \d/);
});

test("a double click is one move, and the reply is named and marked", async ({ app, page }) => {
  await app.open(against("connect4 1213", "max", "medium"));
  await app.button("Column 1, Yellow, Yellow").dblclick();
  await expect(app.status).toContainText("The computer played column 1.");
  await expect(app.button("Column 1, Yellow, Yellow, Yellow, Red").locator(".last")).toHaveClass(/R/);
  await expect(page.locator(".graph polyline, .four .chosen")).toHaveCount(0);
  await app.choose("You", "Play both sides");
  await app.button("Column 7").dblclick();
  await expect(app.status).toContainText("Red to move");
  expect((await app.savedScene()).moves).toBe("1 1 7");
});

test("Connect Four replies to a move, also when its search takes the worker", async ({ app }) => {
  await app.open({ ...against("connect4 1213", "max", "custom"), options: { plies: 9 } });
  await app.press("Column 1, Yellow, Yellow");
  await expect(app.button("Column 1, Yellow, Yellow, Yellow, Red")).toBeVisible({ timeout: 60_000 });
});

test("Hint and Why? answer without playing, and a draw is announced", async ({ app, page }) => {
  await app.open({ ...against("tictactoe", "max", "hard"), ...after("1 5 2 3 7 4") });
  await app.press("Why?");
  await expect(app.status).toContainText(
    "The computer played cell 4. With best play on both sides, that leads to a draw.",
  );
  await app.press("Show the search");
  await page.locator("header").getByRole("button", { name: "Play" }).click();
  await app.press("Hint");
  await expect(app.status).toContainText("Try cell 6.");
  await app.press("Cell 6");
  await expect(app.status).toContainText("The computer played cell 8.");
  await app.press("Cell 9");
  await expect(app.status).toContainText("It is a draw");
  await app.press("Where did I go wrong?");
  await expect(app.status).toContainText("You made no mistake");
  await app.press("New game");
  await expect(app.status).toContainText("You play X.");
});

test("Where did I go wrong? finds the move, which can then be played again", async ({ app }) => {
  await app.open({ ...against("tictactoe", "max", "hard"), ...after("1 5 2 3 4 7") });
  await expect(app.status).toHaveText("The computer wins");
  await app.press("Where did I go wrong?");
  await expect(app.status).toContainText(
    "At move 5, cell 4 let the computer force a win. Cell 7 would have held the draw.",
  );
  await app.press("Show me move 5");
  await expect(app.button("Show the deeper search")).toBeVisible();
  await app.press("Cell 7");
  await expect(app.status).toContainText("The computer played cell 4.");
});

test("Nim is played on its sticks, under the rules that are set", async ({ app }) => {
  await app.open(inPlay("fork"));
  await app.choose("Game", "Nim");
  await app.enter("Heaps", "1 2");
  await app.press("Take 2 from heap b");
  await expect(app.status).toContainText("The computer wins");
  await app.openMenu("Game");
  await app.field("The last taker loses").check();
  await app.closeMenu();
  await app.press("Take 2 from heap b");
  await expect(app.status).toContainText("You win");
  await app.enter("Heaps", "3 x");
  await expect(app.alert).toContainText("“x” does not belong in a game of Nim");
  expect((await app.savedScene()).source).toBe("nim 1 2 misere");
});

test("an old link to Steer has the user steering, and Why? compares a move with the search's", async ({ app }) => {
  await app.open({ source: "fork", mode: "lab", panel: "controls" });
  await app.keys("s");
  await expect(app.status).not.toContainText("worth");
  await app.press("Why?");
  await expect(app.status).toContainText("Pacman played Stop, worth 8. The search plays West, worth 18.");
});

test("a swipe and the pad steer, and a key that is still held does not rewind the end", async ({ app, page }) => {
  await app.open(against(CORRIDOR, "max"));
  const { x, y, width, height } = await page.locator(".maze").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 - 60, y + height / 2);
  await page.mouse.up();
  await app.press("West");
  await expect(app.status).toContainText("Score 18.");
  await app.keys(...Array(8).fill("ArrowLeft"));
  await expect(app.status).toContainText("Won in 7 moves");
});

test("a steered ghost cannot beat the promise", async ({ app }) => {
  await app.open(inPlay("fork"));
  await app.choose("You", "Test minimax's promise");
  await expect(app.status).toContainText("promises Pacman at least 18");
  await app.press("West", "West");
  await expect(app.status).toContainText("He reached 18, with 18 promised.");
});

test("a ghost is steered to the end of the game, with a promise or without", async ({ app }) => {
  for (const [choice, ending] of [
    ["Play as Ghost 1", "Pacman wins in 7 moves"],
    ["Test minimax's promise", "Pacman reached 563"],
  ]) {
    await app.open(inPlay(CORRIDOR));
    await app.choose("You", choice);
    for (let move = 0; move < 6; move++) {
      await expect(app.button("West")).toHaveAttribute("aria-disabled", "false");
      await app.keys("ArrowLeft");
      await expect(app.field(TIMELINE)).toHaveValue(String(move + 2));
    }
    await expect(app.status).toContainText(ending);
    await expect(app.menu("You")).toBeFocused();
  }
});

for (const [width, height, query] of [
  [390, 844, ""],
  [390, 560, "?embed"],
  [740, 560, "?embed"],
]) {
  test(`the board and the pad are in view together at ${width} px${query}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open(against("plaza", "max"), query);
    for (const part of [".maze", ".pad", ".graph"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    expect((await page.locator(".maze").boundingBox()).width).toBeGreaterThan(280);
  });
}
