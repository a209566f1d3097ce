import {
  test as base,
  button,
  expect,
  expectAccessible,
  me,
  play,
  resign,
  signUp,
  start,
  status,
} from "./support/fixtures.js";
import { newKey, OpenIdProvider } from "./support/provider.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  provider: async ({}, use) => {
    const provider = new OpenIdProvider();
    await use(provider);
    provider.stop();
  },
});

const providerButton = (page) => page.getByRole("link", { name: "Sign in with localhost" });

async function consent(page, login) {
  await logIn(page, login);
  await button(page, "Continue").click();
}

/** Begins a sign-in that the provider answers from its own session, without asking who it is. */
async function silentStart(page) {
  const leaving = await page.request.get("/auth/start", { maxRedirects: 0 });
  const url = new URL(leaving.headers().location);
  url.searchParams.delete("prompt");
  return url.href;
}

async function logIn(page, login) {
  await page.getByPlaceholder("Enter any login").fill(login);
  await page.getByPlaceholder("and password").fill("anything");
  await button(page, "Sign-in").click();
}

async function signIn(page, login) {
  await page.getByRole("link", { name: "Sign in", exact: true }).first().click();
  await providerButton(page).click();
  await consent(page, login);
  await expect(page.getByRole("link", { name: /Your profile/ })).toBeVisible();
}

test("two people sign in and play ranked, and their ratings and the leaderboard change", async ({
  visitor,
  provider,
  server,
}) => {
  await provider.serve(server);
  const [alice, bob] = [await visitor(), await visitor()];
  await start(alice, "Same device");
  await play([alice], "4");
  const guestGame = alice.url();
  await signIn(alice, "alice@example.org");
  await expect(alice).toHaveURL(guestGame);
  await play([alice], "4");
  await signIn(bob, "bob@example.org");

  await alice.goto("/");
  await Promise.all([start(alice, "Ranked"), start(bob, "Ranked")]);
  const isRed = (await alice.locator("#seat-red").textContent()).includes("You");
  const [winner, loser] = isRed ? [alice, bob] : [bob, alice];
  await play([winner, loser], "1212121");
  await expect(status(winner)).toHaveText("You win! Rating +16.");
  await expect(loser.locator("#seat-yellow")).toContainText("1184 (−16)");

  await button(winner, "Compete").click();
  await winner.getByRole("link", { name: "Leaderboard" }).click();
  await expect(winner.getByRole("row")).toHaveText([/Rating/, /1216/, /1184/]);
  await expect(winner.locator("body")).not.toContainText(/example.org|Real Name/);
  await expectAccessible(winner);
  await winner.getByRole("row").nth(1).getByRole("link").click();
  await expect(winner.getByRole("img", { name: "Rating between 1200 and 1216" })).toBeVisible();
  await expectAccessible(winner);
});

test("a forged ID token is refused, whichever part is wrong", async ({
  visitor,
  provider,
  server,
}) => {
  await provider.serve(server);
  const page = await visitor();
  await signIn(page, "alice");
  await page.request.delete("/api/sessions");
  const forgeries = [
    { claims: { nonce: "another" } },
    { claims: { aud: "another-site" } },
    { claims: { aud: ["fourline", "another-site"] } },
    { claims: { aud: ["fourline", "another-site"], azp: "another-site" } },
    { claims: { iss: "http://localhost:1" } },
    { claims: { exp: Math.floor(Date.now() / 1000) - 600 } },
    { key: newKey() },
  ];
  for (provider.forgery of forgeries) {
    await page.goto(await silentStart(page));
    await expect(page.getByText("could not be trusted")).toBeVisible();
    expect((await me(page)).error).toBe("unauthorized");
  }
  // The forger's own signing is sound: with nothing changed, its token passes.
  provider.forgery = {};
  await page.goto(await silentStart(page));
  expect((await me(page)).kind).toBe("account");
});

const VARIANTS = {
  "signs with PS256": { algorithm: "PS256" },
  "signs with ES256": { algorithm: "ES256" },
  "signs with EdDSA": { algorithm: "EdDSA" },
  "adds an audience": { forgery: { claims: { aud: ["project", "fourline"], azp: "fourline" } } },
  "takes the secret only in the form": { secretMethods: ["client_secret_post"] },
  "ends its issuer with a slash": { issuerEndings: { own: "/", typed: "" } },
  "was typed with a slash too many": { issuerEndings: { own: "", typed: "/" } },
};

for (const [variant, settings] of Object.entries(VARIANTS)) {
  test(`sign-in works with a provider that ${variant}`, async ({ visitor, provider, server }) => {
    await Object.assign(provider, settings).serve(server);
    await signIn(await visitor(), "alice");
    expect(provider.refusedSecrets).toBe(0);
  });
}

test("the secret goes in the form if the provider lists a header but refuses it", async ({
  visitor,
  provider,
  server,
}) => {
  provider.secretMethods.reverse();
  await provider.serve(server);
  await signIn(await visitor(), "alice");
  expect(provider.refusedSecrets).toBe(1);
});

test("a state is good once, in its own browser, and the way back stays on the site", async ({
  visitor,
  provider,
  server,
}) => {
  await provider.serve(server);
  const [page, stranger] = [await visitor(), await visitor()];
  await signIn(page, "alice");
  await page.request.delete("/api/sessions");
  let callback = await silentStart(page);
  while (!callback.startsWith(provider.callback)) {
    callback = new URL(
      (await page.request.get(callback, { maxRedirects: 0 })).headers().location,
      callback,
    ).href;
  }
  const statusOf = async (who, url) => (await who.request.get(url, { maxRedirects: 0 })).status();
  await statusOf(stranger, "/auth/start");
  expect(await statusOf(stranger, callback)).toBe(403);
  expect(await statusOf(page, callback.replace("state=", "state=x"))).toBe(403);
  expect(await statusOf(page, callback)).toBe(303);
  expect(await statusOf(page, callback)).toBe(403);

  for (const outside of [
    "http://localhost:1/",
    "//localhost:1",
    "/\\localhost:1",
    "/\t/localhost:1",
  ]) {
    for (const path of ["/auth/start", "/sign-in"]) {
      expect(await statusOf(page, `${path}?return_to=${encodeURIComponent(outside)}`)).toBe(400);
    }
  }
});

test("sign-in survives an outage, a cancelled consent and a key rotation", async ({
  visitor,
  provider,
  server,
}) => {
  provider.isDown = true;
  await provider.serve(server);
  const page = await visitor("/auth/start");
  await expect(page.getByText("cannot be reached just now")).toBeVisible();
  await page.goto("/");
  await start(page, "Same device");
  await play([page], "4");
  await resign(page);

  provider.isDown = false;
  await page.goto("/sign-in?return_to=/rules");
  await expectAccessible(page);
  await providerButton(page).click();
  await page.getByRole("link", { name: "Cancel" }).click();
  await expect(page.getByText("The sign-in was cancelled.")).toBeVisible();

  const leaving = await page.request.get(`${server.url}/auth/start`, { maxRedirects: 0 });
  const state = new URL(leaving.headers().location).searchParams.get("state");
  const failed = await page.request.get(
    `${server.url}/auth/callback?error=invalid_scope&state=${state}`,
  );
  expect(await failed.text()).toContain("reported an error");

  await providerButton(page).click();
  await consent(page, "alice");
  await expect(page).toHaveURL("/rules");

  provider.rotateKey();
  const phone = await visitor();
  await signIn(phone, "alice");
  expect(await me(phone)).toEqual(await me(page));
});

test("a password account links the provider and stays the same account", async ({
  visitor,
  provider,
  server,
}) => {
  const page = await visitor("/sign-in?return_to=/settings");
  await page.getByLabel("Name").fill("Alice");
  await page.getByLabel("Password").fill("correct horse");
  await button(page, "Create account").click();
  await page.waitForURL("/settings");
  await provider.serve(server);

  await page.goto("/");
  await button(page, /^Ranked/).click();
  await expect(page.getByRole("alert")).toContainText("Link yours in Settings");
  await page.goto("/settings");
  await providerButton(page).click();
  await consent(page, "alice");
  await expect(page.getByRole("heading", { name: "Linked to localhost" })).toBeVisible();
  const phone = await visitor();
  await signIn(phone, "alice");
  expect((await me(phone)).name).toBe("Alice");
});

/** A password account on a site that has since been given a provider. */
async function passwordAccount(visitor, provider, server) {
  const page = await visitor(null);
  await signUp(page, "Alice");
  await provider.serve(server);
  await page.goto("/settings");
  return page;
}

/** The same, and a second account that its owner made with the provider's button on a phone. */
async function twoAccounts(visitor, provider, server) {
  const page = await passwordAccount(visitor, provider, server);
  const phone = await visitor();
  await signIn(phone, "alice");
  return [page, phone];
}

test("an account made by pressing the provider's button first is merged, on request", async ({
  visitor,
  provider,
  server,
}) => {
  const [page, phone] = await twoAccounts(visitor, provider, server);
  await start(phone, "Same device");
  await play([phone], "4");

  await providerButton(page).click();
  await consent(page, "alice");
  await expect(page.getByText("is deleted for good")).toContainText((await me(phone)).name);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Join the accounts" }).click();
  await logIn(page, "alice");
  await expect(page.getByRole("heading", { name: "Linked to localhost" })).toBeVisible();
  await page.goto(phone.url());
  await play([page], "4");
  expect((await me(phone)).error).toBe("unauthorized");
  const laptop = await visitor();
  await signIn(laptop, "alice");
  expect((await me(laptop)).name).toBe("Alice");
});

test("an account with bots is not merged away, and the page says what to do", async ({
  visitor,
  provider,
  server,
}) => {
  const [page, phone] = await twoAccounts(visitor, provider, server);
  await phone.request.post("/api/bots", { data: { name: "Robo" } });

  await providerButton(page).click();
  await consent(page, "alice");
  await expect(page.getByText("delete that account in Settings")).toContainText(
    (await me(phone)).name,
  );
  await page.getByRole("link", { name: "Go back" }).click();
  await expect(page).toHaveURL("/settings");
});

test("on a shared computer, the provider asks again, and an old tab links nothing", async ({
  visitor,
  provider,
  server,
}) => {
  await passwordAccount(visitor, provider, server);
  const page = await visitor();
  await signIn(page, "bob");
  const bob = await me(page);
  await page.request.delete("/api/sessions");

  await page.goto("/sign-in");
  await page.request.post("/api/sessions", { data: { name: "Alice", password: "long enough" } });
  await providerButton(page).click();
  await logIn(page, "bob");
  await page.waitForURL("/");
  expect(await me(page)).toEqual(bob);
});
