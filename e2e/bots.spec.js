import { execFileSync, spawn } from "node:child_process";
import {
  button,
  discs,
  expect,
  expectAccessible,
  PHONE,
  signUp,
  status,
  test,
  toast,
} from "./support/fixtures.js";
import { BINARY } from "./support/server.js";

test("a newcomer's bot goes online with the command that the page gives, and is challenged", async ({
  visitor,
  server,
}) => {
  const owner = await visitor(null, PHONE);
  await signUp(owner, "Ada");
  await owner.goto("/bots");
  await owner.getByLabel("Bot’s name").fill("<i>Robo");
  await button(owner, "Make a bot").click();
  await expect(owner.locator("#command")).toContainText("--token");
  const command = await owner.locator("#command").textContent();
  await expectAccessible(owner);

  execFileSync(BINARY, ["new-bot", "mybot.py"], { cwd: server.folder });
  const bot = spawn(BINARY, command.split(" ").slice(1), { cwd: server.folder });
  try {
    const person = await visitor("/bots", PHONE);
    await expect(async () => {
      await person.reload();
      await button(person, /^Challenge .<i>Robo/).click({ timeout: 2000 });
    }).toPass();
    await expect(status(person)).toHaveText("Your turn.");
    await expect(person.locator(".seat", { hasText: "<i>Robo" })).toContainText("Bot · 1200");
    const before = await discs(person).count();
    await person.keyboard.press("4");
    await expect(discs(person)).toHaveCount(before + 2);
  } finally {
    bot.kill("SIGKILL");
  }
  await button(owner, "Done").click();
  await expect(button(owner, "Replace token")).toBeVisible();
  await expectAccessible(owner);
});

test("the ladder's board leaves challenges alone, and equal ratings share a rank", async ({
  visitor,
}) => {
  const page = await visitor("/bots?board=octagon");
  await expect(page.locator(".ladder tbody td:first-child")).toHaveText(["1", "1", "1"]);
  await button(page, /^Challenge .housebot-practise/).click();
  await expect(page.locator("#terms")).toContainText("7 × 6");
});

test("a token can be copied, and a setting that was not saved does not stay ticked", async ({
  visitor,
}) => {
  const page = await visitor(null, { permissions: ["clipboard-read", "clipboard-write"] });
  await signUp(page, "Ada");
  await page.goto("/bots");
  await page.getByLabel("Bot’s name").fill("Robo");
  await button(page, "Make a bot").click();
  await button(page, "Copy token").click();
  await expect(button(page, "Copied")).toBeVisible();
  const headers = {
    authorization: `Bearer ${await page.evaluate(() => navigator.clipboard.readText())}`,
  };
  expect((await (await page.request.get("/api/me", { headers })).json()).name).toBe("Robo");

  await button(page, "Done").click();
  await page.route("**/api/bots/*", (route) => route.abort());
  await page.getByLabel("show its own discs as 0").click();
  await expect(toast(page)).toContainText("cannot be reached");
  await expect(page.getByLabel("show its own discs as 0")).not.toBeChecked();
});
