import {
  button,
  expect,
  expectAccessible,
  friends,
  PHONE,
  play,
  signUp,
  start,
  test,
} from "./support/fixtures.js";

for (const [colorScheme, device] of [
  ["light", PHONE],
  ["dark", {}],
]) {
  test(`no page has an axe violation in the ${colorScheme} theme`, async ({ visitor }) => {
    const options = { ...device, colorScheme, reducedMotion: "reduce" };
    const [host, friend] = await friends(visitor, options);
    await play([host, friend], "121212");
    await button(friend, "Offer draw").click();
    await expect(button(host, "Accept")).toBeEnabled();
    await expectAccessible(host);
    for (const path of ["/", "/rules", "/settings", "/sign-in", "/watch", "/nothing"]) {
      await friend.goto(path);
      await expectAccessible(friend);
    }
    await play([host], "1");
    await expectAccessible(host);

    await host.goto("/");
    await start(host, "Play a friend");
    await friend.goto(host.url());
    await expectAccessible(host);
    await expectAccessible(friend);
  });
}

test("board, clock and controls fit small screens without scrolling", async ({ visitor }) => {
  const [host] = await friends(visitor, PHONE);
  for (const [width, height] of [
    [320, 568],
    [667, 375],
  ]) {
    await host.setViewportSize({ width, height });
    for (const part of ["#stage four-board", "#clock", "#resign"]) {
      await expect(host.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
    const size = await host.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight]);
    expect(size).toEqual([width, height]);
  }
});

test("in greyscale, the sides, the last move and the winning line all look different", async ({
  visitor,
}) => {
  const page = await visitor("/", { reducedMotion: "reduce" });
  await start(page, "Same device");
  await play([page], "71121212");
  const marks = await page.locator(".discs .place").evaluateAll((places) =>
    places.map((place) => {
      const [emblem, dot] = ["::before", "::after"].map((part) =>
        getComputedStyle(place.firstChild, part),
      );
      return `${emblem.borderRadius} ${emblem.transform} ${dot.content}`;
    }),
  );
  expect(new Set([marks[0], marks[1], marks[7]]).size).toBe(3);
  await play([page], "1");
  await expect(page.locator(".ring")).toHaveCount(4);
});

test("the theme and the mute are remembered, and the mute silences the discs", async ({
  visitor,
}) => {
  const page = await visitor();
  await page.evaluate(() => {
    window.notes = 0;
    OscillatorNode.prototype.stop = () => window.notes++;
  });
  await button(page, "Dark theme").click();
  await button(page, "Mute sounds").click();
  await start(page, "Same device");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(14, 23, 29)");
  await play([page], "4");
  await page.waitForFunction(() => document.getAnimations().length === 0);
  expect(await page.evaluate(() => window.notes)).toBe(0);
  await button(page, "Mute sounds").click();
  await play([page], "4");
  await page.waitForFunction(() => window.notes > 0);
});

test("the menu has four groups, and room for a long name at 1280 px", async ({ visitor }) => {
  const page = await visitor(null);
  await signUp(page, "Wolfgang Maximilian Wunderwald");
  await page.goto("/");
  const menu = page.getByRole("navigation", { name: "Site" });
  await expect(menu.getByRole("button")).toHaveText(["Play", "Learn", "Compete", "Bots"]);
  expect(await menu.locator(".me").evaluate((me) => me.scrollWidth - me.clientWidth)).toBe(0);
  await button(menu, "Learn").press("Enter");
  await page.keyboard.press("Tab");
  await expect(menu.getByRole("link", { name: "Rules" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(menu.getByRole("link", { name: "Rules" })).toBeHidden();

  await page.setViewportSize(PHONE.viewport);
  await button(page, "Menu").click();
  await expectAccessible(page);
  await menu.getByRole("link", { name: "Puzzles" }).click();
  await expect(page).toHaveURL("/puzzles");
});

test("the waiting screen works where <dialog> is unknown, as on iOS 15.0", async ({ visitor }) => {
  const page = await visitor(null, PHONE);
  await page.addInitScript(() => {
    delete HTMLDialogElement.prototype.showModal;
    delete HTMLDialogElement.prototype.close;
    delete window.HTMLDialogElement;
  });
  await page.goto("/");
  await button(page, /^Random match/).tap();
  await page.getByLabel("Wait for people only").check();
  const left = page.waitForRequest((request) => request.method() === "DELETE");
  await button(page, "Cancel").tap();
  await left;
  await expect(page.getByRole("dialog")).toBeHidden();
});
