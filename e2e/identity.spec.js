// Who a page acts as, when tabs share a cookie and sessions end.

import {
  button,
  column,
  expect,
  friends,
  me,
  PHONE,
  resign,
  signUp,
  start,
  status,
  storedGame,
  test,
  toast,
} from "./support/fixtures.js";

async function saveName(page, name) {
  await page.getByLabel("What other players see").fill(name);
  await button(page, "Save name").click();
}

for (const way of ["accounts", "sessions"]) {
  test(`a guest's old tab cannot delete the account reached through ${way}`, async ({
    visitor,
  }) => {
    if (way === "sessions") await signUp(await visitor(null), "Alice");
    const page = await visitor(null);
    await page.request.post("/api/guests");
    await page.goto("/settings");
    await page.request.post(`/api/${way}`, { data: { name: "Alice", password: "long enough" } });
    await page.request.post("/api/bots", { data: { name: "Robo" } });

    await page.getByLabel("I understand").check();
    await button(page, "Delete for good").click();
    await expect(page.locator("#delete li")).toHaveText(["Robo"]);
    await expect(toast(page)).toContainText("in another tab, so that was not done");

    await page.getByLabel("type your account’s name").fill("Bob");
    await button(page, "Delete for good").click();
    await expect(page.locator("#delete output")).toContainText("Nothing has been deleted.");
    expect((await me(page)).name).toBe("Alice");
  });
}

test("a page that was drawn for nobody does not rename an account, or replace its session", async ({
  visitor,
}) => {
  const page = await visitor("/settings");
  await signUp(page, "Alice");
  await saveName(page, "Eve");
  await expect(page.getByLabel("What other players see")).toHaveValue("Alice");
  await expect(toast(page)).toContainText("that was not done");
  expect((await me(page)).name).toBe("Alice");
});

test("a game's old tab does not move for whoever signed in next", async ({ visitor }) => {
  const [host, friend] = await friends(visitor);
  await signUp(friend, "Bob");
  await host.request.delete("/api/sessions");
  await host.request.post("/api/sessions", { data: { name: "Bob", password: "long enough" } });
  await resign(host);
  await expect(toast(host)).toContainText("in another tab");
  await expect(column(host, 4)).toBeDisabled();
  expect((await storedGame(friend)).status).toBe("playing");
});

test("after a session has ended, saving a name says so, and makes no guest", async ({
  visitor,
}) => {
  const page = await visitor(null);
  await signUp(page, "Alice");
  await page.goto("/settings");
  await expect(page.getByText("You also sign in with this name.")).toBeVisible();
  await saveName(page, "Alicia");
  await expect(page.locator("#rename output")).toContainText("must sign in with that name");

  await page.request.delete("/api/sessions");
  await saveName(page, "Ally");
  await expect(page.getByRole("link", { name: "Sign in" }).first()).toBeVisible();
  await expect(toast(page)).toContainText("You have been signed out");
  expect((await me(page)).error).toBe("unauthorized");
});

test("sign-in comes back to the position that it left", async ({ visitor }) => {
  const page = await visitor("/analysis?moves=44");
  await column(page, 5).click();
  await page.getByRole("link", { name: "Sign in" }).click();
  // The menu's link on the sign-in page itself must not forget it either.
  await page.getByRole("link", { name: "Sign in" }).click();
  await page.getByLabel("Name").fill("Alice");
  await page.getByLabel("Password").fill("long enough");
  await button(page, "Create account").click();
  await expect(page).toHaveURL("/analysis?moves=445");
});

test("a random match does not pass for ranked, and the profile says what it counts", async ({
  visitor,
}) => {
  const [page, other] = [await visitor(null, PHONE), await visitor()];
  await signUp(page, "Alice");
  await page.goto("/");
  await Promise.all([page.request.post("/api/queue"), start(other, "Random match")]);
  await button(page, /^Ranked/).tap();
  await expect(toast(page)).toContainText("You already have a random match");
  await page.locator(".timed a").tap();
  await resign(page);
  await expect(status(page)).toContainText("You resigned.");

  await page.goto("/player/alice");
  await expect(page.locator(".history .outcome")).toHaveText(["Lost"]);
  await expect(page.locator(".facts div").last()).toHaveText("Ranked losses0");
});
