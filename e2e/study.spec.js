import {
  button,
  column,
  expect,
  expectAccessible,
  friends,
  link,
  PHONE,
  play,
  start,
  status,
  storedGame,
  test,
} from "./support/fixtures.js";

const discs = (page) => page.locator("four-board .discs .disc");

for (const [way, options] of [
  ["pointer", { ...PHONE, reducedMotion: "reduce" }],
  ["keyboard", { colorScheme: "dark", reducedMotion: "reduce" }],
]) {
  const use = (control) => (way === "pointer" ? control.tap() : control.press("Enter"));
  const drop = async (page, number) => {
    await expect(column(page, number)).toBeEnabled();
    await (way === "pointer" ? column(page, number).tap() : page.keyboard.press(`${number}`));
  };
  const back = (page) =>
    way === "pointer" ? button(page, "Previous move").tap() : page.keyboard.press("ArrowLeft");

  test(`by ${way}: an analysis link`, async ({ visitor }) => {
    const page = await visitor("/analysis?moves=4455", options);
    await expect(status(page)).toHaveText("Red to move. Column 3 wins in 2.");
    await expect(column(page, 6)).toHaveAccessibleName("Column 6: empty; wins in 2");
    await drop(page, 3);
    await expect(page).toHaveURL(/moves=44553$/);
    await page.getByLabel("Show threats").check();
    await expect(page.locator(".mark")).toHaveText(["odd", "odd"]);
    await expectAccessible(page);
    await back(page);
    await expect(page).toHaveURL(/moves=4455$/);

    const paste = page.getByLabel("Paste moves, a link or a board");
    await paste.fill("4455 1");
    await use(button(page, "Load"));
    await expect(page.locator("#paste output")).toContainText("not a single move");
    await paste.fill("{'Board': [[-1,-1,-1,-1], [-1,-1,1,0], [-1,-1,1,0], [-1,-1,1,0]]}");
    await use(button(page, "Load"));
    await expect(status(page)).toHaveText("Red to move. Column 3 wins at once.");
    await expect(page).toHaveURL(/board=4x4&moves=343434&unordered$/);
  });

  test(`by ${way}: a puzzle, with a wrong move first`, async ({ visitor }) => {
    const page = await visitor("/puzzles/3443354566", options);
    await expect(page.getByRole("heading")).toHaveText("Red to move and win in 2");
    await drop(page, 1);
    await expect(status(page)).toContainText("not it");
    await drop(page, 5);
    await expect(status(page)).toHaveText("Right. The reply is column 6.");
    await drop(page, 6);
    await expect(status(page)).toHaveText("Solved!");
    await expectAccessible(page);

    await use(button(page, "Next puzzle"));
    await expect(page.locator("#solved")).toHaveText("1");
    await expect(status(page)).toHaveText("Grade 1 of 5");
    await expect(page).toHaveURL(/puzzles\/\d+/);
    await expect(page.locator(".columns [aria-disabled=false]").first()).toBeVisible();
    await use(button(page, "Show the move"));
    await expect(status(page)).toContainText(/It is column|does it/);
  });
}

test("on a large board, analysis and review mark their estimates", async ({ visitor }) => {
  const page = await visitor("/analysis?board=10x7&moves=56", PHONE);
  await expect(status(page)).toHaveText(/^Red to move. Estimate: column \d looks best, at \d+%./);
  await expect(column(page, 1)).toHaveAccessibleName(/; not proven, estimated at \d+%$/);
  await expectAccessible(page);

  await page.goto("/");
  await start(page, "Same device", { Board: "10x7" });
  await play([page], "5161718");
  await link(page, "Review").click();
  await button(page, /^Move 1:/).click();
  await expect(page.locator("#verdict")).toHaveText("Estimate");
  await expect(page.getByText(/^Not proven. The estimate is \d+% for Red.$/)).toBeVisible();
  await expect(page.locator("#chart > :first-child")).toContainClass("estimate");
  await expect(page.locator("#chart > :last-child")).not.toContainClass("estimate");
  await expectAccessible(page);
});

test("the paste box reads a grid, and says how to count from 0", async ({ visitor }) => {
  const page = await visitor("/analysis?pos=4453", PHONE);
  await expect(discs(page)).toHaveCount(4);
  const load = async (text) => {
    await page.getByLabel("Paste moves, a link or a board").fill(text);
    await button(page, "Load").tap();
  };
  await load("3 3 0 2");
  await expect(page.locator("#paste output")).toContainText("tick “Columns count from 0”");
  await expectAccessible(page);
  await page.getByLabel("Columns count from 0").check();
  await button(page, "Load").tap();
  await expect(page).toHaveURL(/\?moves=4413$/);
  await expect(status(page)).toContainText("Red to move.");

  await load("```\n⚪⚪⚪⚪\n⚪⚪⚪⚪\n⚪🔴⚪⚪\n⚪⚪🟡⚪\n```");
  await expect(page.locator("#paste output")).toContainText("column 2, row 2 floats");
  await load("```\n⚪⚪⚪⚪\n⚪⚪⚪⚪\n⚪⚪⚪⚪\n⚪🔴🟡⚪\n```");
  await expect(page).toHaveURL(/\?board=4x4&moves=23&unordered$/);
  await expect(status(page)).toContainText("Red to move.");
  await expect(link(page, "Review these moves")).toBeHidden();
});

test("a strategy board judges a move, replies, and starts again", async ({ visitor }) => {
  const page = await visitor("/strategy", PHONE);
  const lesson = page.locator("#seven");
  await column(lesson, 5).tap();
  await expect(lesson.getByRole("status")).toHaveText("Right. Column 5 wins in 2. Master plays 6.");
  await page.route("**/api/analysis*", (route) => route.abort(), { times: 1 });
  await column(lesson, 6).tap();
  await expect(lesson.getByRole("status")).toContainText("cannot be reached");
  await expect(discs(lesson)).toHaveCount(12);
  await button(lesson, "Start again").tap();
  await expect(discs(lesson)).toHaveCount(10);
  await expectAccessible(page);
});

test("a strategy board says which answers are right, and claims no unproven result", async ({
  visitor,
}) => {
  const page = await visitor("/strategy", PHONE);
  const answer = async (id, number) => {
    await column(page.locator(id), number).tap();
    return page.locator(id).getByRole("status");
  };
  await expect(await answer("#under", 2)).toContainText("Right. Column 2 loses in 1.");
  await expect(await answer("#even", 1)).toContainText("That is not the answer. Column 1 loses");
  await page.route("**/api/analysis*", async (route) => {
    const json = await (await route.fetch()).json();
    for (const each of json.columns)
      Object.assign(each, { outcome: null, score: null, moves_to_win: null });
    await route.fulfill({ json });
  });
  await expect(await answer("#middle", 1)).toContainText("Column 1 could not be judged in time.");
});

test("after another board and Back, the position is still on its own board", async ({
  visitor,
}) => {
  const page = await visitor("/analysis?moves=44556", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.getByRole("combobox", { name: "Board" }).selectOption("8x7");
  await expect(page).toHaveURL(/board=8x7$/);
  await page.goBack();
  await expect(status(page)).toContainText("Yellow to move. Column");
  await expect(page.getByRole("combobox", { name: "Board" })).toHaveValue("7x6");
  await column(page, 7).click();
  await expect(page).toHaveURL(/analysis\?moves=445567$/);
  await button(page, "Copy link").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
});

test("analysis goes on by itself after a network cut", async ({ visitor }) => {
  const page = await visitor("/analysis?moves=445");
  await expect(status(page)).toContainText("wins in");
  await page.context().setOffline(true);
  await column(page, 5).click();
  await expect(status(page)).toContainText("cannot be reached");
  await page.context().setOffline(false);
  await expect(status(page)).toHaveText("Red to move. Column 3 wins in 2.");
});

test("a position is played on against a level, or against a friend", async ({ visitor }) => {
  const page = await visitor("/analysis?moves=445", PHONE);
  await page.getByLabel("Against").selectOption("easy");
  await button(page, "Play from here").tap();
  await expect(status(page)).toHaveText("Your turn.");
  const { start, players } = await storedGame(page);
  expect([start, players.red.id]).toEqual(["445", "ai-easy"]);

  await page.goto("/analysis?moves=1212121");
  await button(page, "Play from here").tap();
  await expect(page.locator("#play output")).toHaveText("Those moves end the game.");
  await button(page, "Previous move").tap();
  await page.getByLabel("Against").selectOption("friend");
  await page.getByLabel("Your colour").selectOption("yellow");
  await button(page, "Play from here").tap();
  const friend = await visitor(await page.getByLabel("Invite link").inputValue());
  await expect(friend.locator("#invited")).toContainText("from a position that the host chose");
  await button(friend, "Join the game").click();
  await column(friend, 1).click();
  await expect(status(friend)).toHaveText("You win!");
});

test("a puzzle whose first request fails says so, and can be tried again", async ({ visitor }) => {
  const page = await visitor("/puzzles/3443354566", PHONE);
  await page.route("**/api/guests*", (route) => route.abort(), { times: 1 });
  await column(page, 5).tap();
  await expect(status(page)).toContainText("cannot be reached");
  await expect(discs(page)).toHaveCount(10);
  await page.keyboard.press("5");
  await expect(status(page)).toHaveText("Right. The reply is column 6.");
});

test("a player in an online game is told why there is no analysis", async ({ visitor }) => {
  const [host] = await friends(visitor);
  await host.goto("/analysis");
  await expect(status(host)).toContainText("You have an online game in progress.");
  await expect(host.locator(".over")).toHaveCount(0);
});

test("on a slow network, quick moves all count until the game is over", async ({ visitor }) => {
  const page = await visitor("/analysis");
  await expect(column(page, 1)).toBeEnabled();
  let open;
  const gate = new Promise((resolve) => {
    open = resolve;
  });
  await page.route("**/api/position*", (route) => gate.then(() => route.continue()));
  await page.keyboard.type("121212134");
  await expect(discs(page)).toHaveCount(9);
  open();
  await expect(status(page)).toHaveText("Red has won.");
  await expect(page).toHaveURL(/moves=1212121$/);
});
