// What a game's page says and offers, around the main path.

import {
  button,
  column,
  discs,
  expect,
  friends,
  PHONE,
  play,
  resign,
  setHidden,
  start,
  status,
  storedGame,
  test,
  toast,
} from "./support/fixtures.js";

const announcer = (page) => page.locator("#announcer");

test("a screen reader hears the opening moves, and whose turn it is", async ({ visitor }) => {
  const page = await visitor();
  await column(page, 2).click();
  await expect(announcer(page)).toHaveText(
    /You played column 2, row 1.*Normal AI. played column.*Your turn/,
  );

  await page.goto("/");
  await start(page, "Play the AI", { "Your colour": "yellow" });
  await expect(announcer(page)).toHaveText(/Normal AI. played column.*Your turn/);
  await page.reload();
  await expect(announcer(page)).toHaveText(/Normal AI. played column.*Your turn/);
});

/** Notes where each control is. It fails if one has moved, or is where another has been. */
function placeKeeper(page) {
  const places = new Map();
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  return async () => {
    const shown = await page
      .locator(".panel :is(button, .button), .columns")
      .filter({ visible: true })
      .evaluateAll((all) =>
        all.map((one) => [
          one.id || one.value || one.className,
          one.getBoundingClientRect().toJSON(),
        ]),
      );
    for (const [name, place] of shown) {
      expect(place, name).toEqual(places.get(name) ?? place);
      const taken = [...places].filter(([other, old]) => other !== name && overlap(place, old));
      expect(taken, name).toEqual([]);
      places.set(name, place);
    }
    return [...places.keys()];
  };
}

for (const [device, options] of Object.entries({ phone: PHONE, laptop: {} })) {
  test(`on a ${device}, no control takes another's place`, async ({ visitor }) => {
    const page = await visitor("/", options);
    await start(page, "Same device");
    const check = placeKeeper(page);
    await play([page], "121212");
    await check();
    await play([page], "1");
    await expect(status(page)).toHaveText("Red wins.");
    expect(await check()).toEqual(expect.arrayContaining(["undo", "resign", "rematch", "back"]));
    const undo = await button(page, "Undo").boundingBox();
    for (const left of [6, 5, 4]) {
      await page.mouse.click(undo.x + undo.width / 2, undo.y + undo.height / 2);
      await expect(discs(page)).toHaveCount(left);
      await check();
    }

    const [host, friend] = await friends(visitor, options);
    const checkOnline = placeKeeper(host);
    await button(friend, "Offer draw").click();
    await expect(button(host, "Accept")).toBeEnabled();
    await checkOnline();
    await play([host], "4");
    await resign(host);
    await button(friend, "Rematch").click();
    await expect(button(host, "Accept rematch")).toBeVisible();
    expect(await checkOnline()).toEqual(expect.arrayContaining(["accept_draw", "hello", "review"]));
  });
}

test("the clock of a rematch waits for an asker who has switched apps", async ({ visitor }) => {
  const [host, friend] = await friends(visitor, { seconds: "60" });
  await resign(friend);
  await button(friend, "Rematch").click();
  await setHidden(friend, true);
  await button(host, "Accept rematch").click();
  await expect(status(host)).toContainText("The clock waits for");
  await expect(friend).toHaveURL(host.url());
  expect((await storedGame(host)).remaining_ms).toBeNull();
  await setHidden(friend, false);
  await expect(status(friend)).toHaveText("Your turn.");
  await expect(host.getByRole("timer")).not.toHaveText("60");
});

test("cancelling an invite just as the friend joins loses nothing", async ({ visitor }) => {
  const host = await visitor();
  await start(host, "Play a friend", { "Your colour": "red", clock: "600" });
  const friend = await visitor(host.url());
  await host.route(
    "**/actions*",
    async (route) => {
      await button(friend, "Join the game").click();
      await expect(status(friend)).toContainText("to move");
      await route.continue();
    },
    { times: 1 },
  );
  await button(host, "Cancel invite").click();
  await expect(toast(host)).toContainText("the game goes on");
  await play([host, friend], "44");
});

test("a friend whose host never returns can call the game off", async ({ visitor }) => {
  const host = await visitor();
  await start(host, "Play a friend");
  await expect.poll(async () => (await storedGame(host)).status).toBe("waiting");
  const friend = await visitor(host.url());
  await setHidden(host, true);
  await button(friend, "Join the game").click();
  await button(friend, "Call it off").click();
  await expect(status(friend)).toHaveText("This game was called off. Nobody wins or loses.");
  expect((await storedGame(friend)).result).toBeNull();
});

test("the home board is the one that is chosen, by tap or by number", async ({ visitor }) => {
  const page = await visitor("/", PHONE);
  await page.getByRole("combobox", { name: "Board" }).selectOption("10x10:6");
  await page.getByRole("combobox", { name: "Your colour" }).selectOption("yellow");
  await column(page, 10).tap();
  await expect(page.locator("#seat-yellow")).toContainText("You");
  expect((await storedGame(page)).board).toBe("10x10:6");
  await expect(page.getByText("It takes six in a row to win, not four").first()).toBeInViewport();

  // The choice is remembered, so the home page must say it too.
  await page.goBack();
  await expect(page.locator("#line-length")).toHaveText("It takes six in a row to win, not four");
  await page.getByRole("combobox", { name: "Your colour" }).selectOption("red");
  await page.keyboard.press("a");
  await expect(discs(page)).toHaveCount(2);
  expect((await storedGame(page)).moves).toMatch(/^a.$/);
});

test("the home page puts a timed game first, with its clock", async ({ visitor }) => {
  const [host, friend] = await friends(visitor, { ...PHONE, seconds: "120" });
  await friend.goto("/");
  const game = friend.getByRole("link", { name: /Their turn \d:\d\d/ });
  await expect(game).toBeInViewport({ ratio: 1 });
  await play([host], "4");
  await friend.getByRole("link", { name: /Your turn 1:\d\d/ }).tap();
  await expect(status(friend)).toHaveText("Your turn.");
});

test("the home page says so when a timed game is lost meanwhile", async ({ visitor }) => {
  const [host] = await friends(visitor, { seconds: "10" });
  await host.goto("/");
  await expect(host.locator(".timed [aria-live]")).toHaveText("You ran out of time.", {
    timeout: 20_000,
  });
});

test("asking for a rematch says so if nobody is there to answer", async ({ visitor }) => {
  const [host, friend] = await friends(visitor);
  await resign(friend);
  await expect(announcer(friend)).toContainText("Press again to resign.");
  await expect(status(host)).toContainText("You win!");
  await friend.close();
  await host.reload();
  await button(host, "Rematch").click();
  await expect(status(host)).toContainText("is not here to answer.");
});

test("a long clock keeps its minutes to the end", async ({ visitor }) => {
  const [host] = await friends(visitor, { seconds: "120" });
  await host.clock.setFixedTime(Date.now());
  await host.routeWebSocket(/socket/, () => {});
  await host.route("**/api/games/*", () => {});
  await host.reload();
  await expect(host.getByRole("timer")).toHaveText(/^[12]:\d\d$/);
  await host.clock.setFixedTime(Date.now() + 70_000);
  await expect(host.getByRole("timer")).toHaveText(/^0:\d\d$/);
});

test("at 360 px a long name is shortened, and its offer is not; a refusal is said", async ({
  visitor,
}) => {
  const [host, friend] = await friends(visitor, {
    ...PHONE,
    viewport: { width: 360, height: 640 },
  });
  await friend.request.patch("/api/me", { data: { name: "W".repeat(30) } });
  await button(friend, "Offer draw").tap();
  await expect(status(host)).toHaveText(/W{30} offers a draw/);
  const isCut = (element) =>
    element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight + 2;
  expect(await status(host).locator("bdi").evaluate(isCut)).toBe(true);
  expect(await status(host).evaluate(isCut)).toBe(false);
  expect(await host.locator(".news").evaluate(isCut)).toBe(false);

  await button(host, "Decline").tap();
  await expect(status(friend)).toContainText("Your draw offer was declined.");
  await play([host, friend], "44");
  await expect(status(friend)).not.toContainText("declined");
});

test("a house bot's instant refusal of a draw is said", async ({ visitor }) => {
  const page = await visitor("/bots");
  await button(page, /^Challenge .housebot-practise/).click();
  await button(page, "Offer draw").click();
  await expect(status(page)).toContainText("Your draw offer was declined.");
});

test("undo after a resignation gives the same position", async ({ visitor }) => {
  const page = await visitor();
  await start(page, "Same device");
  await play([page], "445");
  await resign(page);
  await expect(status(page)).toContainText("Yellow resigned.");
  await button(page, "Undo").click();
  await expect(status(page)).toHaveText("Yellow to move.");
  await expect(discs(page)).toHaveCount(3);
});

test("a replay says which move it shows, and its spectator stays through a rematch", async ({
  visitor,
}) => {
  const [host, friend] = await friends(visitor, PHONE);
  const watcher = await visitor(host.url(), PHONE);
  const first = host.url();
  await play([host, friend], "1212121");
  await button(host, "Previous move").tap();
  await expect(status(host)).toHaveText(/^Move 6 of 7. .* played column 2, row 3.$/);
  await button(watcher, "Previous move").tap();

  await button(friend, "Rematch").tap();
  await button(host, "Accept rematch").tap();
  await expect(status(friend)).toHaveText("Your turn.");
  await expect(button(watcher, "Next game")).toBeEnabled();
  await expect(watcher).toHaveURL(first);
  await button(watcher, "Next game").tap();
  await expect(watcher).toHaveURL(friend.url());
  await watcher.goBack();
  await expect(discs(watcher)).toHaveCount(7);
});
