// Events for people, on the organiser's laptop, the entrants' phones and the projector.

import { readFileSync } from "node:fs";
import { beat, holdEvent, joinByLink, openProjector, standings } from "./support/events.js";
import {
  button,
  discs,
  expect,
  expectAccessible,
  PHONE,
  play,
  post,
  resign,
  start,
  status,
  storedGame,
  test,
  toast,
} from "./support/fixtures.js";
import { LAPTOP } from "./support/workshop.js";

const mine = (page) => page.locator("#mine");
const entrant = (page, name) => page.locator("#standings").getByRole("button", { name });
const agree = (page) => page.on("dialog", (question) => question.accept());

test("a Swiss runs from its form to the podium, with no sign-up", async ({ visitor }) => {
  test.slow();
  const organiser = await visitor("/events", LAPTOP);
  await expectAccessible(organiser);
  await organiser.getByLabel("Name of the event").fill("Year 9 <b>club</b>");
  await organiser.getByText("More options").click();
  await organiser.getByRole("combobox", { name: "Clock" }).selectOption("120");
  await organiser.getByLabel("Rounds").fill("2");
  await button(organiser, "Create the event").click();
  await organiser.waitForURL(/\/event\//);
  await expect(organiser.locator("h1")).toHaveText("Year 9 <b>club</b>");
  const path = new URL(organiser.url()).pathname;
  const projector = await openProjector(organiser, path);
  const code = await projector.locator("#invitation .code").textContent();
  expect((await projector.getByRole("img", { name: /QR/ }).boundingBox()).height).toBeGreaterThan(
    200,
  );

  const ada = await visitor("/join", PHONE);
  await ada.getByRole("textbox", { name: "Code" }).fill(` ${code.toLowerCase()}`);
  await button(ada, "Continue").click();
  await ada.getByLabel("Your name in this event").fill("Ada");
  await button(ada, "Join").click();
  await expect(mine(ada)).toContainText("You are in.");
  expect(ada.url()).not.toContain(code);
  const phones = { Ada: ada };
  for (const name of ["Ben", "Chloé", "<i>Dev"])
    phones[name] = await joinByLink(visitor, { path, code }, name);
  await expect(projector.locator("#names li")).toHaveText(["<i>Dev", "Chloé", "Ben", "Ada"]);
  for (const page of [organiser, projector, ada]) await expectAccessible(page);

  /** Whoever joined first wins each game. */
  async function playRound(round) {
    await expect(projector.locator("#progress")).toContainText(`Round ${round} of 2`);
    await expect(projector.locator("#boards figure")).toHaveCount(2);
    for (const board of await projector.locator("#boards figure").all()) {
      const names = await board.locator(".players bdi").allTextContents();
      const [winner, loser] = Object.keys(phones).filter((name) => names.includes(name));
      await beat(phones[winner], phones[loser]);
    }
  }
  await button(projector, "Start the event").dblclick();
  await expect(organiser.locator("#holding-up li")).toHaveCount(2);
  await playRound(1);
  await expect(projector.locator("#boards .winner")).toHaveCount(2);
  // A board that is stretched draws its discs outside their holes.
  const { width, height } = await projector.locator("four-board").first().boundingBox();
  expect(width / height).toBeCloseTo(7 / 6, 1);
  await expectAccessible(projector);

  // The next game opens on the event's page, on a review, on the home page and on the projector.
  await ada.getByRole("link", { name: "Back to the event" }).click();
  await expect(mine(ada)).toContainText("Rank 1 of 4 · 1 point");
  await expectAccessible(ada);
  await phones.Ben.locator("#review").click();
  await phones.Ben.waitForURL(/review/);
  await phones.Chloé.goto("/");
  await phones["<i>Dev"].goto(`${path}/projector`);
  await button(organiser, "Next round").click();
  await playRound(2);

  await expect(projector.locator(".place-1")).toHaveText("Ada12 points");
  await ada.getByRole("link", { name: "Back to the event" }).click();
  await expect(mine(ada)).toContainText("First place.");
  await expect(mine(ada).getByRole("link", { name: /^Won.*Review/ })).toHaveCount(2);
  const [file] = await Promise.all([
    organiser.waitForEvent("download"),
    button(organiser, "Standings (CSV)").click(),
  ]);
  expect(file.suggestedFilename()).toBe("Year_9_b_club_b_standings.csv");
  expect(readFileSync(await file.path(), "utf8").split("\n")[1]).toMatch(/^1,Ada,2,/);
});

test("a knockout's match has two games from one opening, and a bracket", async ({ visitor }) => {
  const event = await holdEvent(visitor, {
    format: "knockout",
    games_per_match: 2,
    move_seconds: 120,
  });
  const [ada, ben, cy] = [
    await joinByLink(visitor, event, "Ada"),
    await joinByLink(visitor, event, "Ben"),
    await joinByLink(visitor, event, "Cy"),
  ];
  const projector = await openProjector(event.organiser, event.path);
  await button(event.organiser, "Start the event").click();
  await expect(mine(ada)).toContainText(/a bye.*Next: the winner of .Ben. v .Cy./);

  const games = [];
  for (const _ of [1, 2]) {
    await expect(cy).toHaveURL((url) => /game/.test(url) && !url.href.includes(games[0]?.id));
    await expect(button(cy, "Resign")).toHaveAttribute("aria-disabled", "false");
    games.push(await storedGame(cy));
    await expect(button(cy, "Rematch")).toHaveCount(0);
    await expect(async () => resign(cy)).toPass();
  }
  expect(games[0].start).not.toBe("");
  expect(games[1].start).toBe(games[0].start);
  expect(games[1].players.red).toEqual(games[0].players.yellow);

  await expect(mine(ada)).toContainText(/Next: .Ben./);
  await expect(projector.locator("#bracket .winner")).toHaveText("Ben2", { timeout: 20_000 });
  await expectAccessible(projector);
  await cy.goto(event.path);
  await expect(mine(cy)).toContainText("you can watch the rest");
  await button(projector, "Next round").click();
  await expect(ben.locator("h1")).toContainText("Ada");
});

test("the organiser renames, corrects, removes, gives a place back, and ends", async ({
  visitor,
}) => {
  const event = await holdEvent(visitor, { rounds: 5, move_seconds: 120 });
  const { organiser } = event;
  agree(organiser);
  const [ada, ben] = [
    await joinByLink(visitor, event, "Ada"),
    await joinByLink(visitor, event, "Ben"),
  ];
  const rude = await visitor(`${event.path}?code=${event.code}`, PHONE);
  await rude.getByLabel("Your name in this event").fill("ada");
  await button(rude, "Join").click();
  await expect(rude.locator("#entry output")).toContainText(/name/);
  await rude.getByLabel("Your name in this event").fill("Rude");
  await button(rude, "Join").click();

  await entrant(organiser, "Rude").click();
  await expectAccessible(organiser);
  await organiser.locator("#rename input").fill("Ben");
  await button(organiser, "Rename").click();
  await expect(organiser.locator("#entrant-problem")).toContainText(/name/);
  await organiser.locator("#rename input").fill("Polite");
  await button(organiser, "Rename").click();
  await expect(mine(rude).locator("h2")).toHaveText("Polite");
  await button(organiser, "Remove").click();
  await expect(toast(rude)).toHaveText("You are no longer in this event.");

  await organiser.getByLabel("Let new entrants join").uncheck();
  const late = await visitor(`${event.path}?code=${event.code}`, PHONE);
  await expect(late.locator("#no-entry")).toBeVisible();
  await expect(late.locator("#entry")).toBeHidden();

  // Ben's phone forgets him before the game. Its clock waits, and the organiser sees for whom.
  await ben.context().close();
  await button(organiser, "Start the event").click();
  await expect(organiser.locator("#rounds-cut")).toContainText("5 rounds were asked for");
  await expect(ada).toHaveURL(/game/);
  if ((await storedGame(ada)).players.red.name === "Ada") await play([ada], "4");
  await expect(organiser.locator("#missing li")).toHaveText(["Ben"]);
  await entrant(organiser, "Ben").click();
  await button(organiser, "Give a lost place back").click();
  await expect(organiser.locator("#recovery .code")).toHaveText(/^\w{8}$/);
  await late.getByRole("link", { name: /Lost your place/ }).click();
  await late
    .getByRole("textbox", { name: "Code" })
    .fill(await organiser.locator("#recovery .code").textContent());
  await button(late, "Continue").click();
  await expect(status(late)).toHaveText("Your turn.");
  await expect(organiser.locator("#recovery")).toBeHidden();

  await entrant(organiser, "Ben").click();
  await organiser.locator("#corrections select").selectOption("1");
  await expect(ada.locator("#to-event")).toBeVisible();
  await button(organiser, "Done").click();
  await expect
    .poll(async () => (await standings(organiser))[0].slice(0, 3))
    .toEqual(["1", "Ben", "1"]);
  await expect(organiser.locator("#rounds")).toContainText("Set by the organiser.");

  await late.goto(event.path);
  await button(organiser, "Delete").click();
  await expect(toast(organiser)).toHaveText("The event has been deleted.");
  await expect(late.locator("#trouble")).not.toBeEmpty();
  await expect(late.locator("#standings")).toBeHidden();
});

test("the secret link makes a co-organiser, until it is replaced", async ({ visitor }) => {
  const { organiser, path, read } = await holdEvent(visitor, {});
  agree(organiser);
  const link = `${path}#key=${(await read()).organiser.key}`;
  const helper = await visitor(link, PHONE);
  await expect(button(helper, "Start the event")).toBeVisible();
  expect(helper.url()).not.toContain("key");

  await button(organiser, "Replace the link").click();
  await expect(toast(helper)).toHaveText("You are no longer an organiser of this event.");
  const stranger = await visitor(link);
  await expect(toast(stranger)).not.toBeEmpty();
  await expect(stranger.locator("#organiser")).toHaveCount(0);
});

test("an event goes on after the server is killed, and Back leaves a game", async ({
  visitor,
  server,
}) => {
  const event = await holdEvent(visitor, { move_seconds: 120 });
  const [ada, ben] = [
    await joinByLink(visitor, event, "Ada"),
    await joinByLink(visitor, event, "Ben"),
  ];
  await server.kill();
  await expect(ada.locator("#trouble")).toHaveText("Reconnecting…");
  await server.start();
  await expect(ada.locator("#trouble")).toBeEmpty();
  await event.act({ type: "next_round", round: 0 });
  for (const page of [ada, ben]) await expect(button(page, "Resign")).toBeVisible();

  await ben.goto("/");
  await expect(ben.locator("#my-event")).toContainText("Friday club");
  await expect(ben.locator(".timed [data-game]")).toContainText("Ada");
  await ada.goBack();
  await expect(ada.getByRole("link", { name: "Go to your game" })).toBeVisible();
  await post(event.organiser, `/api/events/${event.id}/actions`, { type: "end" });
  await expect(mine(ada).locator(".history")).toContainText("Unfinished");
  await expect(ada.locator("#progress")).toHaveText("Ended early.");
  await expect(mine(ada)).not.toContainText("First place");
});

test("a friend game's rematch replays its fair start with colours swapped", async ({ visitor }) => {
  const host = await visitor("/");
  await start(host, "Play a friend", { start: { index: 1 }, clock: "600" });
  const friend = await visitor(await host.getByLabel("Invite link").inputValue());
  await button(friend, "Join the game").click();
  await expect(button(friend, "Resign")).toBeVisible();
  const first = await storedGame(host);
  expect(first.start).not.toBe("");
  await expect(discs(friend)).toHaveCount(first.start.length);

  await resign(friend);
  await button(host, "Rematch").click();
  await button(friend, "Accept rematch").click();
  await host.waitForURL((url) => !url.href.includes(first.id));
  const second = await storedGame(host);
  expect([second.start, second.players.red]).toEqual([first.start, first.players.yellow]);
});

test("an entrant who is reading the rules or doing a puzzle still gets their game", async ({
  visitor,
}) => {
  const event = await holdEvent(visitor, { move_seconds: 600 });
  const pupils = [await joinByLink(visitor, event, "Ada"), await joinByLink(visitor, event, "Bo")];
  await pupils[0].goto("/rules");
  await pupils[1].goto("/puzzles");
  await event.act({ type: "next_round" });
  for (const pupil of pupils) await expect(pupil).toHaveURL(/\/game\//);
});
