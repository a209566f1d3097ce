// Redraws the pictures that are kept in the repository: `node e2e/pictures.js` after a build.
// They are meant to be drawn with the font Inter installed.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium, request } from "@playwright/test";
import { launchOptions } from "./support/browser.js";
import { holdEvent } from "./support/events.js";
import { column, expect, friends, play } from "./support/fixtures.js";
import { Server } from "./support/server.js";
import { editor, finish, PATIENTLY } from "./support/workshop.js";

const SCREEN = { width: 1200, height: 720 };
const GAMES = ["444353355662", "4455332", "43445355666", "3443354566", "44444326", "453662255"];

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const server = await new Server().start();
const browser = await chromium.launch(launchOptions);

async function visitor(path, options) {
  const page = await browser.newPage({ baseURL: server.url, reducedMotion: "reduce", ...options });
  if (path) await page.goto(path);
  return page;
}

async function drawGame() {
  const [host, friend] = await friends(visitor, { seconds: "30", viewport: SCREEN });
  await play([host, friend], "444353355662");
  await column(host, 5).hover();
  await host.screenshot({ path: inRepository("docs/pictures/game.png") });
}

async function drawWorkshop() {
  const page = await visitor("/workshop", { viewport: { width: 1400, height: 840 } });
  await editor(page).waitFor(PATIENTLY);
  await finish(page, "Run");
  await page.locator("#last").click();
  await page.screenshot({ path: inRepository("docs/pictures/workshop.png") });
}

/** The projector, in the first round of a Swiss whose entrants go by their guests' names. */
async function drawEvent() {
  const event = await holdEvent(visitor, { move_seconds: 600 }, { viewport: SCREEN });
  const headersOf = new Map();
  const api = await request.newContext({ baseURL: server.url });
  const send = async (path, data, headers) => (await api.post(path, { data, headers })).json();
  while (headersOf.size < 2 * GAMES.length) {
    const { token, player } = await send("/api/guests", {});
    const headers = { authorization: `Bearer ${token}` };
    const { error } = await send(
      "/api/events/join",
      { code: event.code, name: player.name },
      headers,
    );
    if (!error) headersOf.set(player.id, headers);
  }
  const { matches } = await event.act({ type: "next_round" });
  for (const [index, { games }] of matches.entries()) {
    const { players } = await (await api.get(`/api/games/${games[0]}`)).json();
    for (const [ply, symbol] of [...GAMES[index]].entries()) {
      const headers = headersOf.get(players[ply % 2 ? "yellow" : "red"].id);
      await send(`/api/games/${games[0]}/actions`, { type: "move", column: +symbol, ply }, headers);
    }
  }
  await event.organiser.goto(`${event.path}/projector`);
  await expect(
    event.organiser.locator("#boards .disc").nth(GAMES.join("").length - 1),
  ).toBeVisible();
  await event.organiser.screenshot({ path: inRepository("docs/pictures/event.png") });
}

async function drawPreview() {
  const page = await visitor("/", {
    viewport: { width: 1200, height: 630 },
    colorScheme: "dark",
    bypassCSP: true,
  });
  await page.addStyleTag({
    content: `.masthead, .modes, .hero p, .welcome p { display: none }
      .home { padding: 0 4rem; gap: 2rem; height: 600px } .welcome { grid-row: span 2; align-self: center }
      .welcome h1 { font-size: 6rem }`,
  });
  await page.locator("four-board").evaluate((board) => {
    board.show({ moves: "43445355666", winning: [] });
    // Every language shares this picture, so it has no other words.
    document.querySelector("h1").textContent = "Fourline";
  });
  await page.screenshot({ path: inRepository("crates/server/assets/images/preview.png") });
}

/** A maskable icon fills its square, and keeps its discs inside the circle that phones never cut. */
async function drawIcon(name, size) {
  const svg = readFileSync(inRepository("crates/server/assets/images/icon.svg"), "utf8");
  const style = name === "icon-maskable" ? "background: #14607a; padding: 10%" : "";
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; display: grid; ${style}">${svg}`);
  const path = inRepository(`crates/server/assets/images/${name}.png`);
  await page.screenshot({ path, omitBackground: true });
}

try {
  await drawGame();
  await drawWorkshop();
  await drawEvent();
  await drawPreview();
  await drawIcon("icon", 192);
  await drawIcon("icon-large", 512);
  await drawIcon("icon-maskable", 512);
} finally {
  await browser.close();
  await server.remove();
}
