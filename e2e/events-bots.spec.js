// Events for bots: handing in, and the organiser's browser running them.

import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { holdEvent, openProjector } from "./support/events.js";
import { button, expect, expectAccessible, PHONE, post, signUp, test } from "./support/fixtures.js";
import { BINARY } from "./support/server.js";
import { botWith, editor, LAPTOP, LEFTMOST, PATIENTLY } from "./support/workshop.js";

/** Ten seconds a move, so that a busy machine makes no bot late. */
const TERMS = { entrants: "bots", bot_time_ms: 10_000 };
const CRASHES = botWith("return 1 / 0");
/** It sets itself up on a game's first turn, and fails if it has not been shown that. */
const needsFirstTurn = (seconds) =>
  botWith(
    "import time",
    "global first_turn",
    'if sum(cell != -1 for row in gamestate["Board"] for cell in row) < 2: first_turn = True',
    "assert first_turn",
    `time.sleep(${seconds})`,
    'return {"Column": gamestate["Board"][0].index(-1)}',
  );
const file = (name, code) => ({ name, mimeType: "text/x-python", buffer: Buffer.from(code) });

test.slow();

test("pupils hand in bots, which play a knockout to the podium", async ({ visitor }) => {
  const event = await holdEvent(visitor, { ...TERMS, format: "knockout" });
  const { organiser } = event;
  const link = `${event.path}?code=${event.code}`;

  const ada = await visitor(null, LAPTOP);
  await post(ada, "/api/guests");
  const data = { name: "Lefty", code: LEFTMOST, revision: 0 };
  await expect(await ada.request.put("/api/workshop/bots/lefty1234567890a", { data })).toBeOK();
  await ada.goto(link);
  await expect(ada.getByLabel("Its name in this event")).toHaveValue("Lefty");
  await expectAccessible(ada);
  await button(ada, "Hand in").click();
  await expect(ada.locator("#mine")).toContainText("Your bot is in.", PATIENTLY);
  await ada.context().close();

  const ben = await visitor(link, LAPTOP);
  await ben
    .getByLabel("Python file", { exact: true })
    .setInputFiles(file("Oops.py", "def calculate_move(:\n"));
  await button(ben, "Hand in").click();
  await expect(ben.locator("#entry-fault")).toContainText("Python cannot read line 1", PATIENTLY);
  expect((await event.read()).entrant_count).toBe(1);
  await ben.getByLabel("Python file", { exact: true }).setInputFiles(file("Oops.py", CRASHES));
  await button(ben, "Hand in").click();
  await expect(ben.locator("#mine h2")).toHaveText("Oops", PATIENTLY);

  await organiser
    .locator("#files")
    .setInputFiles([
      file("empty.py", ""),
      file("Also.py", "def calculate_move(gamestate):\r\n    return 'no'\r\n"),
    ]);
  await expect(organiser.locator("#added")).toContainText(/Also.py. is in/, PATIENTLY);
  await expect(organiser.locator("#added .problem")).toContainText("empty.py");
  await button(organiser, "housebot-master").click();
  await expect(organiser.locator("#standings tbody tr")).toHaveCount(4);
  await expectAccessible(organiser);

  const projector = await openProjector(organiser, event.path);
  await button(organiser, "Start the event").click();
  await expect(ben.locator(".forfeits")).toContainText("ZeroDivisionError", PATIENTLY);
  await expectAccessible(ben);
  await expect(projector.locator("#bracket")).toBeVisible(PATIENTLY);
  await button(projector, "Next round").click();
  await expect(projector.locator(".place-1 bdi")).toHaveText("housebot-master", PATIENTLY);

  // Anyone may watch, but the reason for a failure is not theirs to see.
  const stranger = await visitor(event.path, PHONE);
  await expect(stranger.locator("#standings tbody tr")).toHaveCount(4);
  expect(await stranger.content()).not.toMatch(/ZeroDivisionError|return 1 \/ 0/);
  await organiser.locator("#standings").getByRole("button", { name: "Oops" }).click();
  await expect(organiser.locator("#entrant-bot")).toContainText("ZeroDivisionError");
});

test("closing the organiser's tab in a round pauses it, and nobody loses", async ({ visitor }) => {
  const event = await holdEvent(visitor, { ...TERMS, format: "round_robin", games_per_match: 1 });
  const source = needsFirstTurn(0.4);
  for (const name of ["One", "Two"]) await event.act({ type: "add_source", name, source });
  const watcher = await visitor(event.path, PHONE);
  await button(event.organiser, "Start the event").click();
  await expect(event.organiser.locator("#runner")).toContainText("running in this tab", PATIENTLY);
  const [id] = (await event.read()).matches[0].games;
  const game = async () => (await watcher.request.get(`/api/games/${id}`)).json();
  await expect.poll(async () => (await game()).moves.length, PATIENTLY).toBeGreaterThan(3);

  const context = event.organiser.context();
  await event.organiser.close();
  await expect(watcher.locator("#trouble")).toContainText("Paused.", PATIENTLY);
  expect((await game()).status).toBe("playing");

  await (await context.newPage()).goto(`${event.path}/projector`);
  await expect(watcher.locator("#progress")).toHaveText("Finished.", PATIENTLY);
  await expect(watcher.locator("#trouble")).toBeEmpty();
  expect(await game()).toMatchObject({ moves: "1111112222223333334", result: { reason: "line" } });
});

test("a late move loses that game alone, and new code plays the next round", async ({
  visitor,
}) => {
  const event = await holdEvent(visitor, {
    ...TERMS,
    format: "round_robin",
    bot_time_ms: 2000,
    games_per_match: 1,
  });
  const author = await visitor(null, LAPTOP);
  await post(author, "/api/guests");
  await post(author, "/api/events/join", {
    code: event.code,
    name: "Slow",
    source: botWith("while True: pass"),
  });
  for (const name of ["A", "B", "C"])
    await event.act({ type: "add_source", name, source: LEFTMOST });
  await author.goto(event.path);
  await button(event.organiser, "Start the event").click();
  await expect(author.locator(".forfeits")).toContainText(
    "more than 2 seconds for one move",
    PATIENTLY,
  );

  await expect(author.locator("#entry-title")).toHaveText("Hand in new code", PATIENTLY);
  await author.getByLabel("Python file", { exact: true }).setInputFiles(file("new.py", CRASHES));
  await button(author, "Hand in").click();
  await expect(author.locator("#entry output")).toHaveText(
    "The new code has been handed in.",
    PATIENTLY,
  );
  await button(event.organiser, "Next round").click();
  await expect(author.locator(".forfeits details").first()).toContainText(
    "ZeroDivisionError",
    PATIENTLY,
  );
  await expect(author.locator("#mine .outcome")).toHaveText(["Lost", "Lost"]);
});

test("no error or reply is so odd that it holds up a round", async ({ visitor }) => {
  const event = await holdEvent(visitor, { ...TERMS, rounds: 1, fair_start: false });
  const sources = [
    botWith('raise ValueError("🔴" * 3000 + "!")'),
    botWith('raise ValueError("\\ud83d")'),
    botWith('return "\\ud83d"'),
    botWith("reply = []", "for _ in range(200): reply = [reply]", "return reply"),
  ];
  for (const [index, source] of sources.entries()) {
    await event.act({ type: "add_source", name: `Bot ${index}`, source });
  }
  await button(event.organiser, "Start the event").click();
  await expect(event.organiser.locator("#progress")).toHaveText("Finished.", PATIENTLY);
  expect((await event.read()).standings.map(({ points }) => points)).toEqual([1, 1, 1, 1]);
});

test("a bot under `fourline connect` plays a handed-in one from a fair start", async ({
  visitor,
  server,
}) => {
  const event = await holdEvent(visitor, TERMS);
  await event.act({ type: "add_source", name: "Lefty", source: LEFTMOST });
  const owner = await visitor(null, LAPTOP);
  await signUp(owner, "Ada");
  const { token } = await post(owner, "/api/bots", { name: "Robo" });
  await owner.goto(`${event.path}?code=${event.code}`);
  await owner.locator("#entry select").selectOption({ label: "Robo" });
  await button(owner, "Hand in").click();
  await expect(owner.locator("#mine h2")).toHaveText("Robo");

  const path = join(server.folder, "robo.py");
  writeFileSync(path, needsFirstTurn(0));
  const bot = spawn(BINARY, ["connect", path, "--server", server.url, "--token", token]);
  try {
    await button(event.organiser, "Start the event").click();
    await expect(owner.locator("#progress")).toHaveText("Finished.", PATIENTLY);
  } finally {
    bot.kill();
  }
  const { games } = (await event.read()).matches[0];
  const played = await (
    await owner.request.get(`/api/events/${event.id}/games?ids=${games}`)
  ).json();
  // The opening is drawn at random, and from one in ten these bots fill the board without a line.
  const [{ start }] = played;
  const isOpen = (column, moves) => [...moves].filter((move) => move === column).length < 6;
  let leftmost = start;
  while (leftmost.length < 42)
    leftmost += [..."1234567"].find((column) => isOpen(column, leftmost));
  expect(start).not.toBe("");
  expect(played).toHaveLength(2);
  for (const { moves, result } of played) {
    expect(moves).toBe(leftmost.slice(0, moves.length));
    expect(result.reason).toBe(result.winner ? "line" : "full");
  }
});

test("the workshop's Hand in leads by a code to an event, with an untouched starter", async ({
  visitor,
}) => {
  const event = await holdEvent(visitor, TERMS);
  const pupil = await visitor("/workshop", LAPTOP);
  await expect(editor(pupil)).toBeVisible(PATIENTLY);
  await button(pupil, "Hand in").click();
  await pupil.getByRole("textbox", { name: "Code", exact: true }).fill(event.code);
  await button(pupil, "Continue").click();
  await expect(pupil.locator("#entry select :checked")).toHaveText("My bot");
  await pupil.getByLabel("Its name in this event").fill("Ada");
  await button(pupil, "Hand in").click();
  await expect(pupil.locator("#mine h2")).toHaveText("Ada", PATIENTLY);
});
