import {
  button,
  column,
  expect,
  expectAccessible,
  friends,
  PHONE,
  play,
  resign,
  start,
  status,
  test,
} from "./support/fixtures.js";

const discs = (page) => page.locator("four-board .discs .disc");
const link = (page, name) => page.getByRole("link", { name, exact: true });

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

  test(`by ${way}: a review, and a retry with a hint`, async ({ visitor }) => {
    const page = await visitor("/", options);
    await start(page, "Same device");
    await play([page], "4455332");
    await expect(link(page, "Review")).toBeEnabled();
    await use(link(page, "Review"));
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(
      "Move 4 lost a won game. Column 3 wins in 19.",
    );
    await expect(page.locator("#idea")).toContainText("two threats at once");
    await expect(page.locator(".mark")).toHaveCount(3);
    await expectAccessible(page);
    await back(page);
    await expect(discs(page)).toHaveCount(3);
    await use(button(page, /^Move 4:/));

    await use(button(page, /^Try this move again/));
    await expect(status(page)).toHaveText("Your turn.");
    await use(button(page, "Hint"));
    await expect(status(page)).toHaveText("Hint: column 3 wins in 19.");
    await drop(page, 3);
    await expect(discs(page)).toHaveCount(5);
    await expect(status(page)).toHaveText("Your turn.");
  });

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
    await expect(page).toHaveURL(/board=4x4&moves=343434$/);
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
  await expect(page).toHaveURL(/\?board=4x4&moves=23$/);
});

test("a strategy board judges a move, replies, and starts again", async ({ visitor }) => {
  const page = await visitor("/strategy", PHONE);
  const lesson = page.locator("#seven");
  await column(lesson, 5).tap();
  await expect(lesson.getByRole("status")).toHaveText("Column 5 wins in 2. Master plays 6.");
  await button(lesson, "Start again").tap();
  await expect(discs(lesson)).toHaveCount(10);
  await expectAccessible(page);
});

test("a player in an online game is told why there is no analysis", async ({ visitor }) => {
  const [host] = await friends(visitor);
  await host.goto("/analysis");
  await expect(status(host)).toContainText("You have an online game in progress.");
  await expect(host.locator(".over")).toHaveCount(0);
});

test("a review says so when the winning side resigned", async ({ visitor }) => {
  const page = await visitor("/");
  await start(page, "Same device");
  await play([page], "4455");
  await resign(page);
  await link(page, "Review").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(
    "Red resigned in a won position.",
  );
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
