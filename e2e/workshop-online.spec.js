// A workshop bot on the ladder.

import {
  button,
  column,
  discs,
  expect,
  expectAccessible,
  resign,
  status,
} from "./support/fixtures.js";
import {
  allowTime,
  api,
  botWith,
  editor,
  LEFTMOST,
  PATIENTLY,
  setCode,
  test,
} from "./support/workshop.js";

const connection = (page) => page.locator("#connection");
const games = (page) => page.locator("#online-games li");

async function goOnline(page, code) {
  await allowTime(page);
  await setCode(page, code);
  await page.getByRole("tab", { name: "Online" }).click();
  await page.getByLabel("Its name on the ladder").fill("Robo");
  await button(page, "Go online").click();
}

async function author(workshop) {
  const page = await workshop();
  await api(page, "POST", "/api/accounts", { name: "Ada", password: "long enough" });
  await page.reload();
  await expect(editor(page)).toBeVisible();
  return page;
}

test("a bot earns a rating, takes a challenge and a rematch through a restart, and goes offline", async ({
  workshop,
  visitor,
  server,
}) => {
  const page = await author(workshop);
  await goOnline(page, LEFTMOST);
  await expect(connection(page)).toContainText("Robo is online on 7 × 6.", PATIENTLY);
  await button(page, "housebot-competition").click();
  await expect(games(page)).toHaveText([/^Lost against housebot-competitionRating \d+/], PATIENTLY);
  await button(page, "Step through").click();
  await expect(page.locator("#step")).toContainText(/lost the game|A perfect opponent/);
  await expectAccessible(page);

  const guest = await visitor("/bots");
  await expect(guest.locator(".ladder")).toContainText("Robo");
  await button(guest, /^Challenge .Robo/).click();
  await expect(status(guest)).toContainText("Your turn.", PATIENTLY);
  await server.kill();
  await expect(connection(page)).toContainText("The connection is lost.");
  await server.start();
  await expect(connection(page)).toContainText("Robo is online");
  const before = await discs(guest).count();
  await column(guest, 7).click();
  await expect(discs(guest)).toHaveCount(before + 2, PATIENTLY);
  await resign(guest);
  await expect(games(page).first()).toContainText("Won against");
  await button(page, "Step through").first().click();
  await expect(status(page)).toHaveText("Robo won by resignation.");
  await expect(button(guest, "Rematch")).toBeEnabled();
  await button(guest, "Rematch").click();
  await expect(games(page).first()).toContainText("Playing", PATIENTLY);

  await button(page, "Go offline").click();
  await expect(connection(page)).toHaveText("Robo is finishing its games.");
  await resign(guest);
  await expect(connection(page)).toHaveText("Robo is offline.", PATIENTLY);
});

test("a broken bot stays offline, one that keeps failing is taken off, and a second tab takes over", async ({
  workshop,
}) => {
  const page = await author(workshop);
  await goOnline(page, botWith("1 / 0"));
  await expect(page.locator("#go-online output")).toContainText("Mend that first.", PATIENTLY);
  await goOnline(page, botWith('return {"Column": 0 // (gamestate["OpponentId"] == "")}'));
  for (const count of [1, 2, 3]) {
    await button(page, "housebot-practise").click(PATIENTLY);
    await expect(games(page).filter({ hasText: "Lost by an error" })).toHaveCount(count, PATIENTLY);
  }
  await expect(connection(page)).toContainText("It lost 3 games in a row by errors.", PATIENTLY);

  page.context().on("dialog", (question) => question.accept());
  await goOnline(page, LEFTMOST);
  await expect(connection(page)).toContainText("Robo is online", PATIENTLY);
  const tab = await page.context().newPage();
  await tab.goto("/workshop");
  await expect(editor(tab)).toBeVisible();
  await goOnline(tab, LEFTMOST);
  await expect(connection(page)).toContainText("It has gone online somewhere else", PATIENTLY);
  await expect(connection(tab)).toContainText("Robo is online");
});
