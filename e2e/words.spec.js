// A tour of the site in the pseudo-language, whose words are 40% longer than English.
// With TOUR_LANGUAGE set to a tag, it checks how that language's words fit instead.

import { expect, PHONE, post, signUp, test } from "./support/fixtures.js";
import { findBrokenWords, findEnglish, findOverflows } from "./support/text.js";
import { PATIENTLY } from "./support/workshop.js";

const { TOUR_LANGUAGE } = process.env;
const [RED, YELLOW] = ["Wolfgang Maximilian Wunderwald", "Yolanda"];
const EVENT = "Friday club";
const NAMES = [
  "Fourline",
  RED,
  YELLOW,
  "Robo",
  EVENT,
  "housebot-practise",
  "housebot-competition",
  "housebot-master",
  // The browser itself words a list of columns, and has no pseudo-language.
  " or ",
  // It words dates too.
  ...Array.from({ length: 12 }, (_, month) =>
    new Date(2000, month).toLocaleString("en", { month: "long" }),
  ),
  "/join",
];
const SMALL = { ...PHONE, viewport: { width: 360, height: 640 } };

const SCREENS = {
  "a small phone": { options: SMALL, textSize: "100%" },
  "a small phone with text twice the size": { options: SMALL, textSize: "200%" },
  "a small laptop": { options: { viewport: { width: 1024, height: 640 } }, textSize: "100%" },
};

for (const [screen, { options, textSize }] of Object.entries(SCREENS)) {
  /** A visitor, and a check of whatever their page shows once `ready` is on it. */
  async function tourist(visitor) {
    const page = await visitor(null, {
      ...options,
      locale: TOUR_LANGUAGE ?? "en-XA",
      reducedMotion: "reduce",
    });
    async function check(path, ready = "main") {
      if (path) await page.goto(path);
      await page.locator(ready).first().waitFor({ state: "attached" });
      await page.evaluate(
        (size) => document.documentElement.style.setProperty("font-size", size),
        textSize,
      );
      const place = `${page.url()} ${ready}`;
      if (!TOUR_LANGUAGE) expect.soft(await page.evaluate(findEnglish, NAMES), place).toEqual([]);
      else if (textSize === "100%")
        expect.soft(await page.evaluate(findBrokenWords), place).toEqual([]);
      await expect
        .configure({ soft: true })
        .poll(() => page.evaluate(findOverflows), { message: place, timeout: 3000 })
        .toEqual([]);
    }
    return [page, check];
  }

  test(`on ${screen}, the pages have only the catalogue's words, and they fit`, async ({
    visitor,
  }) => {
    const [page, check] = await tourist(visitor);
    for (const path of [
      "/",
      "/rules",
      "/privacy",
      "/strategy",
      "/sign-in?cancelled",
      "/settings",
      "/watch",
      "/leaderboard",
      "/bots",
      "/events",
      "/join",
      "/nothing",
      "/analysis?moves=1111111",
      "/review",
    ]) {
      await check(path);
    }
    await check("/analysis?moves=44553", ".over .best");
    await page.locator("#threats").check();
    await check(null, ".mark");
    await page.locator(".masthead [aria-expanded]:visible").first().click();
    await check(null, "[aria-expanded=true]");
    await page.locator("#languages > button").click();
    await check(null, "#languages [aria-expanded=true]");

    await signUp(page, RED);
    await post(page, "/api/bots", { name: "Robo" });
    await check("/puzzles/next?theme=own");
    await check("/puzzles/3443354566");
    await page.locator("#reveal").click();
    await check(null, "#status.good");
    await check("/settings");
    await page.locator("#rename input").fill("Robo");
    await page.locator("#rename button").click();
    await check(null, "output.problem");
    await check("/bots");
    page.once("dialog", (question) => question.accept());
    await page.locator("[value=token]").click();
    await check(null, "dialog[open]");
    await page.goto("/");
    await page.locator("[value=ranked]").click();
    await check(null, "dialog[open]");
  });

  test(`on ${screen}, the workshop has only the catalogue's words, and they fit`, async ({
    visitor,
  }) => {
    const [page, check] = await tourist(visitor);
    await signUp(page, RED);
    await page.goto("/workshop");
    await page.locator(".cm-content").waitFor(PATIENTLY);
    await page.locator("#show-options").click();
    await page.locator("#time").selectOption("10");
    await check(null, "dialog[open]");
    await page.locator("#options .close").click();
    await page.locator("#match").click();
    await page.locator("#games [aria-current=true]").waitFor(PATIENTLY);
    await page.evaluate(() => {
      for (const part of document.querySelectorAll("#lessons details")) part.open = true;
    });
    await check(null);
    for (const control of ["#reference-tab", "#online-tab", "#show-versions"]) {
      await page.locator(control).click();
      await check(null, control === "#show-versions" ? "dialog[open]" : "main");
    }
  });

  test(`on ${screen}, events have only the catalogue's words, and they fit`, async ({
    visitor,
  }) => {
    const [[page, check], other] = [await tourist(visitor), await visitor(null)];
    await signUp(page, YELLOW);
    await signUp(other, RED);
    const hold = (entrants, format) => post(page, "/api/events", { name: EVENT, entrants, format });
    const act = ({ id }, action) => post(page, `/api/events/${id}/actions`, action);

    const people = await hold("people", "swiss");
    await post(other, "/api/events/join", { code: people.code, name: RED });
    await check(`/event/${people.id}`, "#next-round:not(:empty)");
    await check(`/event/${people.id}/projector`, "#names li");
    const { mine } = await post(page, "/api/events/join", { code: people.code, name: YELLOW });
    await act(people, { type: "next_round" });
    await check(null, "#boards figure");
    await act(people, { type: "correct", round: 1, player: mine[0], points: 1 });
    await check(null, ".step");
    await check(`/event/${people.id}`, "#next-round:not(:empty)");
    await page.locator("#standings button").last().click();
    await check(null, "dialog[open]");

    const bots = await hold("bots", "knockout");
    await act(bots, { type: "add_house_bot", bot: "housebot-practise" });
    await check(`/event/${bots.id}`, "#runner:not(:empty)");
    await check("/events", ".links");
  });

  test(`on ${screen}, games have only the catalogue's words, and they fit`, async ({ visitor }) => {
    const [[page, check], other] = [await tourist(visitor), await visitor(null)];
    await signUp(page, YELLOW);
    await signUp(other, RED);
    const act = (who, id, action) => post(who, `/api/games/${id}/actions`, action);

    const own = await post(page, "/api/games", { opponent: "friend" });
    await check(`/game/${own.id}`, "#invite:not([hidden])");
    const practice = await post(page, "/api/games", {
      opponent: "easy",
      colour: "yellow",
      board: "10x10:6",
    });
    await check(`/game/${practice.id}`, "#hint[aria-disabled=false]");
    await page.locator("#hint").click();
    await check(null, ".over");
    const coached = await post(page, "/api/games", { opponent: "easy", colour: "red" });
    await page.goto(`/game/${coached.id}`);
    await page.locator("#coach").check();
    await page.locator(".columns button").first().click();
    await check(null, "#lesson:not([hidden])");

    const { id } = await post(other, "/api/games", {
      opponent: "friend",
      colour: "red",
      move_seconds: 600,
    });
    await check(`/game/${id}`, "#invited:not([hidden])");
    await page.locator("#join").click();
    await page.locator("#invited[hidden]").waitFor({ state: "attached" });
    for (const [ply, column] of [4, 4, 5, 5, 3, 3].entries()) {
      await act([other, page][ply % 2], id, { type: "move", column, ply });
    }
    await check("/", ".timed .time:not(:empty)");
    await act(other, id, { type: "offer_draw" });
    await check(`/game/${id}`, "#announcer p");
    await page.route("**/api/games/*", (route) => route.abort());
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await check(null, "#reconnecting:not(:empty)");
    await page.unrouteAll();
    await act(other, id, { type: "move", column: 2, ply: 6 });
    await act(other, id, { type: "rematch" });
    await check(`/game/${id}`, "#announcer p");
    await page.locator("#back").click();
    await check(null, "#announcer p + p");
    await check(`/game/${id}/review`, "#idea:not(:empty)");
    await page.locator("[name=line][value=better_line]").check();
    await check(null, "#idea:empty ~ #comment");

    const [ranked] = await Promise.all(
      [page, other].map((who) => post(who, "/api/queue", { ranked: true })),
    );
    await check("/watch", ".tiles a");
    await act(page, ranked.id, { type: "resign" });
    await check(`/game/${ranked.id}`, "#announcer p");
    await check("/leaderboard", ".ladder");
    await other.request.delete("/api/me");
    await check(`/player/${YELLOW}`, ".chart");
    await check(`/game/${id}`, "#announcer p");
  });
}
