import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import {
  button,
  discs,
  expect,
  expectAccessible,
  PHONE,
  play,
  resign,
  start,
  test,
} from "./support/fixtures.js";
import { BINARY } from "./support/server.js";

test("two strangers are paired in one tap, react, and can be watched", async ({ visitor }) => {
  const [one, other, watcher] = [
    await visitor("/", PHONE),
    await visitor(),
    await visitor("/watch"),
  ];
  await button(one, /^Random match/).tap();
  await one.getByLabel("Wait for people only").check();
  await expectAccessible(one);
  // The home board lies behind the dialog, and must not take a column's number.
  await one.locator("#waiting-title").tap();
  await one.keyboard.press("4");
  await expect(one.locator("#hero .discs .disc")).toHaveCount(0);
  await button(one, "Cancel").tap();
  await expect(one.getByRole("dialog")).toBeHidden();

  await Promise.all([start(one, "Random match"), start(other, "Random match")]);
  expect(one.url()).toBe(other.url());
  await button(one, "Hello").tap();
  await expect(other.locator(".bubble", { hasText: "Hello!" })).toBeVisible();
  await button(other, "Mute reactions").click();
  await button(one, "Good move").tap();
  await button(other, "Good game").click();
  await expect(other.locator("#announcer")).toContainText("Good game!");
  await expect(other.locator("#announcer")).not.toContainText("Good move!");
  await watcher.locator(".tiles a").click();
  await expect(watcher).toHaveURL(one.url());
});

test("alone in the queue, a player gets a labelled AI", async ({ visitor }) => {
  const page = await visitor();
  await start(page, "Random match");
  await expect(page.locator(".seat", { hasText: "Normal AI" }).locator(".detail")).toHaveText("AI");
  await expect(page).toHaveTitle(/Your turn/);
  const before = await discs(page).count();
  await page.keyboard.press("4");
  await expect(discs(page)).toHaveCount(before + 2);
});

test("a password account, from sign-up to deletion", async ({ visitor, server }) => {
  const page = await visitor("/sign-in?return_to=/settings", PHONE);
  const submit = async (password, action) => {
    await page.getByLabel("Name").fill("Alice");
    await page.getByLabel("Password").fill(password);
    await button(page, action).tap();
  };
  await submit("short", "Create account");
  await expect(page.getByRole("status")).toContainText("from 8 to");
  await submit("correct horse", "Create account");
  await page.getByLabel("Current password").fill("correct horse");
  await page.getByLabel("New password").fill("battery staple");
  await button(page, "Change password").tap();
  await expect(page.getByText("Changed.")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Sign out").tap();
  await expect(page.getByRole("alert")).toHaveText("You have signed out.");

  const reset = execFileSync(BINARY, [
    "admin",
    "reset-password",
    "alice",
    "--database",
    server.database,
  ]);
  await page.goto("/sign-in?return_to=/settings");
  await submit(`${reset}`.trim(), "Sign in");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export your games and data" }).tap();
  expect(JSON.parse(readFileSync(await (await download).path())).player.name).toBe("Alice");
  await page.getByLabel("type your account’s name").fill(" alice");
  await button(page, "Delete for good").tap();
  await expect(page.getByRole("alert")).toHaveText("Your data has been deleted.");
  expect((await page.request.get("/player/alice")).status()).toBe(404);
});

test("endings that race with a kill give one result and one rating change", async ({ server }) => {
  const call = async (path, token, body) => {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
    return (await fetch(`${server.url}/api${path}`, request)).json();
  };
  const players = [];
  for (const name of ["Alice", "Bob"])
    players.push(await call("/accounts", null, { name, password: "long enough" }));

  for (let delay = 0; delay < 16; delay++) {
    const [{ id, players: seats }] = await Promise.all(
      players.map(({ token }) => call("/queue", token, { ranked: true })),
    );
    const [red, yellow] = seats.red.name === "Alice" ? players : players.toReversed();
    const act = (who, action) => call(`/games/${id}/actions`, who.token, action);
    for (let ply = 0; ply < 6; ply++)
      await act([red, yellow][ply % 2], { type: "move", column: 1 + (ply % 2), ply });

    const race = () =>
      Promise.allSettled([
        act(red, { type: "move", column: 1, ply: 6 }),
        act(red, { type: "resign" }),
      ]);
    const interrupted = race();
    await new Promise((resolve) => setTimeout(resolve, delay));
    await server.kill();
    const answers = await interrupted;
    await server.start();
    answers.push(...(await race()));

    const game = await call(`/games/${id}`);
    for (const { value } of answers.filter(({ value }) => value?.result))
      expect(value.result).toEqual(game.result);
    for (const colour of ["red", "yellow"]) {
      expect(game.players[colour].rating).toBe(seats[colour].rating + game.rating_change[colour]);
    }
  }
});

test("a tile on Watch goes on showing moves while it has the focus", async ({ visitor }) => {
  const players = [await visitor(), await visitor()];
  await Promise.all(players.map((page) => start(page, "Random match")));
  const watcher = await visitor("/watch");
  const tile = watcher.locator(".tiles a");
  await tile.focus();
  const isRed = (await players[0].locator("#seat-red .detail").textContent()).includes("You");
  await play(isRed ? players : players.toReversed(), "44");
  await expect(tile.locator(".discs .disc")).toHaveCount(2);
  await resign(players[0]);
  await expect(tile.getByText("This game is over")).toBeVisible();
  await expect(tile).toBeFocused();
});
