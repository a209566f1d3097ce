import { readdirSync } from "node:fs";
import {
  button,
  discs,
  expect,
  expectAccessible,
  me,
  PHONE,
  post,
  status,
  test,
} from "./support/fixtures.js";
import { findBrokenWords, findOverflows } from "./support/text.js";
import { editor, PATIENTLY } from "./support/workshop.js";

const TAGS = readdirSync(new URL("../crates/server/assets/locales", import.meta.url)).map((file) =>
  file.replace(".ftl", ""),
);
const SMALL = { ...PHONE, viewport: { width: 360, height: 640 }, reducedMotion: "reduce" };

const expectLanguage = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);

async function pick(page, name) {
  await page.locator("#languages > button").click();
  await Promise.all([page.waitForEvent("load"), button(page, name).click()]);
}

async function startAgainstAi(page) {
  await page.locator("[name=colour]").selectOption("red");
  await page.locator("button[value=ai]").click();
  await expect(page.locator("#resign")).toHaveAttribute("aria-disabled", "false");
}

async function expectSmallAndFitting(page, label) {
  const sizes = await page.evaluate(() =>
    performance
      .getEntries()
      // A slow start may poll the game, which is play and not the page.
      .filter(({ name }) => !name.includes("/api/games/"))
      .map((entry) => entry.transferSize ?? 0),
  );
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`${label}: ${total} bytes`);
  expect(total).toBeGreaterThan(5_000);
  expect.soft(total).toBeLessThan(60_000);
  expect(await page.evaluate(findOverflows)).toEqual([]);
  expect(await page.evaluate(findBrokenWords)).toEqual([]);
}

for (const locale of TAGS) {
  test(`in ${locale}, a first visit is under 60 KB and fits a small phone`, async ({ visitor }) => {
    const page = await visitor("/", { ...SMALL, locale });
    await expectLanguage(page, locale);
    await expectSmallAndFitting(page, `The home page in ${locale}`);
    await startAgainstAi(page);
    await expectSmallAndFitting(page, `The home page and a game in ${locale}`);
    await expectSmallAndFitting(
      await visitor(page.url(), { ...SMALL, locale }),
      `A game in ${locale}`,
    );
  });
}

test("a language is picked in the middle of a game, and lasts", async ({ visitor }) => {
  const page = await visitor("/", { ...SMALL, locale: "ko-KR" });
  await startAgainstAi(page);
  expect((await me(page)).name).toMatch(/^[가-힣 ]+$/);
  await page.locator(".columns button").nth(3).click();
  await expect(discs(page)).toHaveCount(2);

  const [address, steps] = [page.url(), await page.evaluate(() => history.length)];
  await pick(page, "English");
  await expect(status(page)).toHaveText("Your turn.");
  await expect(page).toHaveURL(address);
  expect(await page.evaluate(() => history.length)).toBe(steps);
  await expect(discs(page)).toHaveCount(2);
  await button(page, "Language").click();
  await expectAccessible(page);
  await page.goto("/rules");
  await expectLanguage(page, "en");

  // The position is only in the address that the page's script has written.
  await page.goto("/fr/analysis");
  await page.locator(".columns button").nth(3).click();
  await expect(page).toHaveURL("/fr/analysis?moves=4");
  await page.evaluate(() => history.replaceState(null, "", "#main"));
  await pick(page, "日本語");
  await expect(page).toHaveURL("/ja/analysis?moves=4#main");
  await expectLanguage(page, "ja");
});

test("a link in a language leads to a game in it, and a stale tab never mixes two", async ({
  visitor,
}) => {
  const page = await visitor("/de", { locale: "en-GB" });
  const stale = await page.context().newPage();
  await stale.goto("/");
  await startAgainstAi(page);
  await expect(status(page)).toHaveText("Du bist dran.");

  await pick(page, "English");
  await startAgainstAi(stale);
  await expectLanguage(stale, "en");
  await expect(status(stale)).toHaveText("Your turn.");
});

test("dates and numbers take the browser's regional form of the page's language", async ({
  visitor,
}) => {
  const [spain, mexico] = [
    await visitor(null, { locale: "es-ES" }),
    await visitor(null, { locale: "es-MX" }),
  ];
  for (const page of [spain, mexico]) await post(page, "/api/guests");
  const terms = { name: "Club", entrants: "people", format: "swiss" };
  const { id, code } = await post(spain, "/api/events", terms);
  const { mine } = await post(spain, "/api/events/join", { code, name: "Uno" });
  await post(mexico, "/api/events/join", { code, name: "Dos" });
  const act = (action) => post(spain, `/api/events/${id}/actions`, action);
  await act({ type: "next_round" });
  await act({ type: "correct", round: 1, player: mine[0], points: 0.5 });
  for (const [page, half] of [
    [spain, "0,5"],
    [mexico, "0.5"],
  ]) {
    await page.goto(`/event/${id}`);
    await expect(page.locator("#mine")).toContainText(`${half} puntos`);
    await expect(page.locator("#mine .history")).toContainText(`${half}–${half}`);
    await expect(page.locator("main")).toContainText(/\d+ de [a-z]+ de \d{4}/);
  }
});

test("a list in Chinese keeps its items apart", async ({ visitor }) => {
  const page = await visitor("/zh/analysis?moves=444");
  await expect(page.locator(".columns button").nth(3)).toHaveAccessibleName(/红子、黄子、红子/);
});

test("a first bot's comments are in the page's language, and it runs", async ({ visitor }) => {
  const page = await visitor("/ja/workshop");
  await expect(editor(page)).toContainText(/# [ぁ-ヿ一-鿿]/, PATIENTLY);
  await page.locator("#show-options").click();
  await page.locator("#time").selectOption("10");
  await page.locator("#options .close").click();
  await page.locator("#run").click();
  await expect(page.locator("#output")).toContainText(/3手目|4手目/, PATIENTLY);
});

test("every control of a game has an icon", async ({ visitor }) => {
  const page = await visitor(null);
  await post(page, "/api/guests");
  for (const opponent of ["easy", "friend"]) {
    await page.goto(`/game/${(await post(page, "/api/games", { opponent })).id}`);
    const icons = await page.locator(":is(.panel, .card) :is(button, .button)").evaluateAll((all) =>
      all.map((control) => {
        const { maskImage } = getComputedStyle(control, "::before");
        return control.querySelector("svg") || maskImage.includes("<path") ? "icon" : control.id;
      }),
    );
    expect([...new Set(icons)]).toEqual(["icon"]);
  }
});
