// Code in the workshop is never lost.

import { button, expect, expectAccessible, toast } from "./support/fixtures.js";
import { api, downloaded, editor, saving, setCode, test } from "./support/workshop.js";

const ADA = { name: "Ada", password: "long enough" };

const storedCode = async (page) =>
  (await api(page, "GET", "/api/workshop/bots")).map(({ code }) => code);
const drafts = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("draft:")));
const cutOff = (page) => page.route("**/api/workshop/**", (route) => route.abort());

async function versions(page) {
  const [{ id }] = await api(page, "GET", "/api/workshop/bots");
  return (await api(page, "GET", `/api/workshop/bots/${id}/versions`)).map(({ code }) => code);
}

async function save(page, code) {
  await setCode(page, code);
  await expect(saving(page)).toHaveText("Saved.");
}

async function anotherTab(page) {
  const tab = await page.context().newPage();
  await tab.goto("/workshop");
  await expect(editor(tab)).toBeVisible();
  return tab;
}

test("a guest's code outlasts a reload, a lost network and a restart, and passes to their account", async ({
  workshop,
  server,
}) => {
  const page = await workshop();
  await setCode(page, "typed = 1");
  await page.reload();
  await expect(editor(page)).toHaveText("typed = 1");
  await expect(saving(page)).toHaveText("Saved.");

  await server.kill();
  await setCode(page, "offline = 2");
  await expect(saving(page)).toHaveText("No connection. Kept in this browser until it is back.");
  await page.goto("about:blank");
  await server.start();
  await page.goto("/workshop");
  await expect(editor(page)).toHaveText("offline = 2");
  await expect(saving(page)).toHaveText("Saved.");
  expect(await drafts(page)).toEqual([]);

  const other = await workshop();
  await api(other, "POST", "/api/accounts", ADA);
  await api(page, "POST", "/api/sessions", ADA);
  // This tab was drawn for the guest, so it is drawn again, with what was just typed.
  await setCode(page, "late = 3");
  await expect(page.locator(".me")).toHaveText("Ada");
  await expect.poll(() => storedCode(other)).toEqual(["late = 3"]);
});

test("two tabs follow each other, and when both change a bot, both changes are kept", async ({
  workshop,
}) => {
  const first = await workshop();
  await save(first, "start");
  const second = await anotherTab(first);
  await save(second, "from the second");
  await first.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(editor(first)).toHaveText("from the second");

  await cutOff(first);
  await setCode(first, "first, offline");
  await save(second, "second, online");
  await first.unrouteAll();
  await expect(toast(first)).toContainText("was also changed somewhere else");
  await expect(saving(first)).toHaveText("Saved.");
  expect([await storedCode(first), await versions(first)]).toEqual([
    ["first, offline"],
    ["second, online"],
  ]);

  // A bot that one tab deletes comes back if the other goes on with it.
  await cutOff(second);
  await setCode(second, "still wanted");
  first.once("dialog", (question) => question.accept());
  await button(first, "Delete").click();
  await expect.poll(() => storedCode(first)).toEqual([]);
  await second.unrouteAll();
  await expect.poll(() => storedCode(first)).toEqual(["still wanted"]);
});

test("a save that stalls cannot replace a later one, and a draft is shown only to its owner", async ({
  workshop,
}) => {
  const page = await workshop();
  await api(page, "POST", "/api/accounts", ADA);
  await page.reload();
  await save(page, "start");
  let stalled;
  await page.route(
    "**/api/workshop/bots/*",
    (route) => {
      stalled = route.request();
      return route.abort();
    },
    { times: 1 },
  );
  await setCode(page, "stalled");
  await expect(saving(page)).toContainText("No connection");
  await save(page, "start");
  expect((await api(page, "PUT", stalled.url(), stalled.postDataJSON())).error).toBe("stale");

  await cutOff(page);
  await setCode(page, "private");
  await page.context().clearCookies();
  await page.reload();
  await expect(editor(page)).toContainText("def calculate_move");
  expect(await drafts(page)).toHaveLength(1);
});

test("bots are named, listed and restored, and too much code is refused", async ({ workshop }) => {
  const page = await workshop();
  const long = `# ${"worth keeping ".repeat(20)}`;
  await save(page, long);
  await save(page, "oops");
  await button(page, "Versions").click();
  await expectAccessible(page);
  await button(page, "Go back to it").click();
  await expect(saving(page)).toHaveText("Saved.");
  expect([await storedCode(page), await versions(page)]).toEqual([[long], ["oops", long]]);

  await setCode(page, "é".repeat(50_001));
  await expect(toast(page)).toContainText("at most 100 KB");
  expect(await downloaded(page)).toBe(long);

  await button(page, "New").click();
  page.once("dialog", (question) => question.accept("  <b>Hard AI</b>\t"));
  await button(page, "Rename").click();
  await expect(saving(page)).toHaveText("Saved.");
  await page.reload();
  await expect(page.locator("#bot option")).toHaveText(["<b>Hard AI</b>", "My bot"]);
  await page.locator("#bot").selectOption({ label: "My bot" });
  await expect(editor(page)).toContainText("worth keeping");
});

test("code that is pasted over is kept, even with no network and through a reload", async ({
  workshop,
}) => {
  const page = await workshop();
  const [first, second] = ["first", "other"].map((word) => `${word} = 1\n`.repeat(40));
  await save(page, "start");
  await cutOff(page);
  await setCode(page, first);
  // Indenting it removes nothing.
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  await setCode(page, second);
  for (const _ of [1, 2]) {
    await page.reload();
    await expect(saving(page)).toContainText("No connection");
  }
  await page.unrouteAll();
  await expect(saving(page)).toHaveText("Saved.");
  expect([await storedCode(page), await versions(page), await drafts(page)]).toEqual([
    [second],
    [first],
    [],
  ]);
});

test("a guest's bot that the server never got passes to their account, and a deleted one stays so", async ({
  workshop,
}) => {
  const [page, other] = [await workshop(), await workshop()];
  await api(other, "POST", "/api/accounts", ADA);
  await api(page, "POST", "/api/guests", {});
  await page.reload();
  await cutOff(page);
  await setCode(page, "unsent");
  await page.goto("/rules");
  await page.unrouteAll();
  await api(page, "POST", "/api/sessions", ADA);
  await page.goto("/workshop");
  await expect.poll(() => storedCode(other)).toEqual(["unsent"]);

  const held = new Promise((hold) => page.route("**/api/workshop/bots/*", hold, { times: 1 }));
  await setCode(page, "too late");
  const route = await held;
  page.once("dialog", (question) => question.accept());
  await button(page, "Delete").click();
  await expect(editor(page)).toContainText("def calculate_move");
  await Promise.all([page.waitForResponse((answer) => answer.status() === 404), route.continue()]);
  await page.reload();
  await expect(saving(page)).toHaveText("Saves as you type.");
});
