import {
  button,
  column,
  discs,
  expect,
  expectAccessible,
  PHONE,
  post,
  start,
  status,
  storedGame,
  test,
  toast,
} from "./support/fixtures.js";

const lesson = (page) => page.locator("#lesson");

/** A button of a card that has just opened ignores taps. */
async function tapUntil(page, name, isDone) {
  await expect(async () => {
    await button(page, name).tap({ timeout: 1000 });
    await isDone({ timeout: 1000 });
  }).toPass();
}

async function coachedGame(visitor, moves, colour) {
  const page = await visitor("/", PHONE);
  await post(page, "/api/guests");
  const { id } = await post(page, "/api/games", { opponent: "master", moves, colour });
  await page.goto(`/game/${id}`);
  await page.getByLabel("Coach").check();
  await lesson(page).waitFor({ state: "attached" });
  return page;
}

test("the coach says why a first move loses Red's win, and offers it back", async ({ visitor }) => {
  const page = await visitor("/", PHONE);
  await page.getByLabel("Master").check();
  await start(page, "Play the AI", { "Your colour": "red", Coach: "on" });
  await column(page, 1).tap();
  await expect(lesson(page)).toContainText("could have forced a win, but column 1 loses");
  await expect(lesson(page)).toContainText("The fight for the middle.");
  await expect(button(page, "Take it back")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await tapUntil(page, "Take it back", (wait) => expect(lesson(page)).toBeHidden(wait));
  await expect(discs(page)).toHaveCount(0);

  const judged = page.waitForResponse(/last-move/);
  await column(page, 4).tap();
  expect((await (await judged).json()).verdict).toBe("best");
  await expect(discs(page)).toHaveCount(2);
  await expect(status(page)).toHaveText("Your turn.");
  await expect(lesson(page)).toBeHidden();
});

test("the coach shows what follows, and the move can be kept", async ({ visitor }) => {
  const page = await coachedGame(visitor, "445", "yellow");
  await column(page, 5).tap();
  await expect(lesson(page)).toContainText("With column 3, Red makes two threats at once.");
  await tapUntil(page, "Show me", (wait) =>
    expect(lesson(page)).toContainText("step 1 of 3", wait),
  );
  await button(page, "Next").tap();
  await button(page, "Next").tap();
  await expect(lesson(page)).toContainText("and wins.");
  await button(page, "Keep my move").tap();
  await expect(discs(page)).toHaveCount(5);
  await page.reload();
  await lesson(page).waitFor({ state: "attached" });
  await expect(lesson(page)).toBeHidden();
  expect((await storedGame(page)).moves).toMatch(/^4455[36]$/);
});

test("a move that lost the game at once can be taken back", async ({ visitor }) => {
  const page = await coachedGame(visitor, "12121", "yellow");
  await column(page, 7).tap();
  await expect(lesson(page)).toContainText("A missed block.");
  await expect.poll(async () => (await storedGame(page)).status).toBe("finished");
  await tapUntil(page, "Take it back", (wait) => expect(lesson(page)).toBeHidden(wait));
  await expect(status(page)).toHaveText("Your turn.");
  await expect(discs(page)).toHaveCount(5);
});

test("a coach that cannot be reached says so, and asks again once the move is through", async ({
  visitor,
}) => {
  const page = await coachedGame(visitor, "44", "red");
  await page.context().setOffline(true);
  await column(page, 1).tap();
  await expect(toast(page)).toContainText("The coach could not check your move.");
  await page.context().setOffline(false);
  await expect(lesson(page)).toContainText("column 1 loses");
});

test("a second tap on the card cannot land on the controls beneath it", async ({ visitor }) => {
  const page = await coachedGame(visitor, "44", "red");
  await page.setViewportSize({ width: 568, height: 320 });
  await column(page, 1).tap();
  await expect(button(page, "Keep my move")).toBeInViewport({ ratio: 1 });
  const usable = await page.evaluate(async () => {
    const card = document.querySelector("#lesson");
    while (!card.hidden) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      card.querySelector("button:last-child").click();
    }
    return document.querySelectorAll(":is(#undo, #resign, #new-game)[aria-disabled=false]").length;
  });
  expect(usable).toBe(0);
  await expect(button(page, "Undo")).toBeEnabled();
});
