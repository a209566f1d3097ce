import {
  button,
  column,
  discs,
  expect,
  PHONE,
  play,
  resign,
  start,
  status,
  test,
} from "./support/fixtures.js";

test("one tap on the home page's board starts a game against the AI", async ({ visitor }) => {
  const page = await visitor("/", PHONE);
  await column(page, 4).tap();
  await page.waitForURL(/\/game\//);
  await expect(discs(page)).toHaveCount(2);
  await expect(page).toHaveTitle(/Your turn/);

  await page.goto("/");
  await page.getByRole("link", { name: "Normal AI Your turn" }).tap();
  await button(page, "Undo").tap();
  await expect(discs(page)).toHaveCount(0);
});

test("a double tap against an instant AI drops one disc", async ({ visitor }) => {
  const page = await visitor();
  await page.getByLabel("Easy").check();
  await start(page, "Play the AI", { "Your colour": "red" });
  await column(page, 1).dblclick({ delay: 40 });
  await expect(status(page)).toHaveText("Your turn.");
  await page.reload();
  await expect(discs(page)).toHaveCount(2);
});

test("a move shows before the server answers, and survives a failed request", async ({
  visitor,
}) => {
  const page = await visitor();
  await start(page, "Same device");
  await page.route("**/actions*", (route) => route.abort());
  const failed = page.waitForEvent("requestfailed");
  await column(page, 3).click();
  await expect(discs(page)).toHaveCount(1);
  await failed;
  await page.unrouteAll();
  await play([page], "4");
  await expect(column(page, 4)).toBeEnabled();
  await page.reload();
  await expect(discs(page)).toHaveCount(2);
});

test("an undo right after a move takes the AI's reply with it", async ({ visitor }) => {
  const page = await visitor();
  await start(page, "Play the AI", { "Your colour": "red" });
  await column(page, 1).click();
  await button(page, "Undo").click();
  await expect(discs(page)).toHaveCount(0);
  await column(page, 7).click();
  await expect(discs(page)).toHaveCount(2);
  await expect(column(page, 7)).toHaveAccessibleName(/^Column 7: red/);
  await resign(page);
  await expect(status(page)).toHaveText("Normal AI wins. You resigned.");
  await button(page, "Rematch").click();
  await expect(page.locator("#seat-yellow")).toContainText("You");
  await expect(discs(page)).toHaveCount(1);
});

test("a whole game and its replay by keyboard, with every move read out", async ({ visitor }) => {
  const page = await visitor("/", { reducedMotion: "reduce" });
  await button(page, /^Same device/).press("Enter");
  await page.waitForURL(/\/game\//);
  const lastSaid = page.locator("#announcer p").last();
  await column(page, 4).focus();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(lastSaid).toHaveText("Red played column 3, row 1. Yellow to move.");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  for (const key of "131313") {
    await expect(column(page, 1)).toBeEnabled();
    await page.keyboard.press(key);
  }
  await expect(lastSaid).toHaveText(/Red wins/);
  await expect(page.getByRole("cell", { name: "red, winning" })).toHaveCount(4);

  await page.keyboard.press("ArrowLeft");
  await expect(lastSaid).toHaveText("Move 6 of 7. Yellow played column 1, row 3.");
  await page.keyboard.press("Home");
  await expect(discs(page)).toHaveCount(0);
  await button(page, "Last position").click();
  await expect(page.locator(".ring")).toHaveCount(4);
});

test("on the octagon, discs fall past missing cells and a short column fills", async ({
  visitor,
}) => {
  const page = await visitor();
  await start(page, "Same device", { Board: "octagon" });
  await play([page], "1111");
  await expect(page.locator("#announcer")).toContainText("Yellow played column 1, row 6.");
  await expect(column(page, 2)).toBeEnabled();
  await expect(column(page, 1)).toBeDisabled();
});

test("Back and Forward show the page that the address names, also after a reload", async ({
  visitor,
}) => {
  const page = await visitor();
  await start(page, "Same device");
  await page.reload();
  await expect(status(page)).toHaveText("Red to move.");
  await page.goBack();
  await expect(button(page, /^Same device/)).toBeVisible();
  await page.waitForLoadState();
  await page.goForward();
  await expect(status(page)).toHaveText("Red to move.");
});
