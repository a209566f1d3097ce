import { LAN_HOST } from "./support/browser.js";
import {
  button,
  column,
  discs,
  expect,
  friends,
  PHONE,
  play,
  setHidden,
  start,
  status,
  storedGame,
  test,
} from "./support/fixtures.js";

test("over plain HTTP on a LAN: copy the link, play, be watched, and rematch", async ({
  visitor,
  server,
}) => {
  const host = await visitor(`http://${LAN_HOST}:${server.port}/settings`);
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  await host.getByLabel("What other players see").fill("<img src=x> שרה");
  await button(host, "Save name").click();
  await expect(host.getByRole("status")).toContainText("Saved");
  await host.getByRole("link", { name: "Fourline" }).click();
  await start(host, "Play a friend", { "Your colour": "red", clock: "600" });
  await host.evaluate(() =>
    addEventListener("paste", (event) => (window.pasted = event.clipboardData.getData("text"))),
  );
  await button(host, "Copy link").click();
  await host.keyboard.press("ControlOrMeta+v");
  const link = await host.evaluate(() => window.pasted);
  expect(link).toBe(host.url());

  const [friend, watcher] = [await visitor(link, PHONE), await visitor(link)];
  await expect(friend.getByRole("heading", { level: 2 })).toHaveText(
    "<img src=x> שרה invites you to play",
  );
  await button(friend, "Join the game").tap();
  await play([host, friend], "1212121");
  await expect(status(host)).toHaveText("You win!");
  await expect(watcher.locator(".ring")).toHaveCount(4);
  await expect(button(watcher, "Rematch")).toBeHidden();

  await button(friend, "Rematch").tap();
  await button(host, "Accept rematch").click();
  await expect(status(friend)).toHaveText("Your turn.");
  await expect(watcher).toHaveURL(friend.url());
  await expect(host).toHaveURL(friend.url());
});

test("a draw offer moves no control and is not accepted by accident", async ({ visitor }) => {
  const [host, friend] = await friends(visitor, PHONE);
  const places = () =>
    Promise.all([column(host, 1), button(host, "Resign")].map((one) => one.boundingBox()));
  const before = await places();
  // A finger that lands on the button in the instant that it appears.
  await host.evaluate(() => {
    const accept = document.querySelector("#accept_draw");
    const observer = new MutationObserver(() => {
      if (accept.hidden) return;
      accept.click();
      observer.disconnect();
    });
    observer.observe(accept, { attributes: true });
  });
  await button(friend, "Offer draw").tap();
  await expect(status(host)).toContainText("offers a draw");
  expect(await places()).toEqual(before);
  await button(host, "Decline").tap();
  await button(friend, "Offer draw").tap();
  await button(host, "Accept").tap();
  await expect(status(friend)).toHaveText("Draw by agreement.");
});

test("the clock warns, then the mover loses on time", async ({ visitor }) => {
  const [host, friend] = await friends(visitor, { seconds: "5" });
  await expect(host.locator("#announcer")).toContainText(/seconds left/);
  await expect(status(host)).toContainText("You ran out of time.");
  await expect(status(friend)).toContainText("You win!");
});

test("a player who leaves shows as away, and comes back in a new tab", async ({ visitor }) => {
  const [host, friend] = await friends(visitor);
  const context = friend.context();
  await friend.close();
  await expect(host.locator("#seat-yellow")).toContainText("Away");
  await play([host], "4");
  const again = await context.newPage();
  await again.goto(host.url());
  await play([host, again], "4");
  await expect(host.locator("#seat-yellow")).not.toContainText("Away");
});

test("the server is killed at move 6, and both pages carry on without a reload", async ({
  visitor,
  server,
}) => {
  const pages = await friends(visitor);
  await play(pages, "121212");
  await Promise.all(pages.map((page) => page.evaluate(() => (window.isSamePage = true))));
  await server.kill();
  for (const page of pages) await expect(page.getByText("Reconnecting…")).toBeVisible();
  await column(pages[0], 1).click();
  await server.start();
  await expect(status(pages[0])).toHaveText("You win!");
  for (const page of pages) {
    await expect(discs(page)).toHaveCount(7);
    await expect(page.getByText("Reconnecting…")).toBeHidden();
    expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  }
});

test("a page catches up when an update is lost on an open socket", async ({ visitor }) => {
  const [host, friend] = await friends(visitor);
  await friend.routeWebSocket(/socket/, (page) => {
    page
      .connectToServer()
      .onMessage((message) => message.includes('"moves":"4"') || page.send(message));
  });
  await friend.reload();
  await play([host], "4");
  await expect(discs(friend)).toHaveCount(1);
});

test("the clock is right after a tab has been frozen", async ({ visitor }) => {
  const [host] = await friends(visitor, { seconds: "60" });
  const devtools = await host.context().newCDPSession(host);
  await devtools.send("Page.setWebLifecycleState", { state: "frozen" });
  await new Promise((resolve) => setTimeout(resolve, 20_000));
  await devtools.send("Page.setWebLifecycleState", { state: "active" });
  const error = async () => {
    const game = await storedGame(host);
    return Math.abs(Number(await host.getByRole("timer").textContent()) - game.remaining_ms / 1000);
  };
  await expect.poll(error).toBeLessThan(1.5);
});

test("the clock waits for a host who is still in a chat app", async ({ visitor, server }) => {
  const host = await visitor();
  await start(host, "Play a friend", { "Your colour": "red", clock: "60" });
  await setHidden(host, true);
  const friend = await visitor(host.url().replace(server.url, ""));
  await button(friend, "Join the game").click();
  await expect(status(friend)).toContainText("The clock waits for");
  await setHidden(host, false);
  await expect(friend.getByRole("timer")).not.toHaveText("60");
});

test("a guest who signs in from another tab keeps their seat", async ({ visitor }) => {
  const [host, friend] = await friends(visitor);
  const data = { name: "Alice", password: "long enough" };
  await (await visitor()).request.post("/api/accounts", { data });
  // Playwright hands the new cookie to the browser late, so the page's reload could overtake it.
  let signIn;
  await host.route(host.url(), (route) => signIn.then(() => route.continue()));
  signIn = host.request.post("/api/sessions", { data });
  await expect(host.locator("#seat-red")).toContainText(/Alice\s*You/);
  await play([host, friend], "44");
});

test("moves go over the socket, and over HTTP when the socket swallows them", async ({
  visitor,
}) => {
  const [host, friend] = await friends(visitor);
  await friend.routeWebSocket(/socket/, (page) => {
    const server = page.connectToServer();
    page.onMessage((message) => message.includes('"move"') || server.send(message));
  });
  await friend.reload();

  await host.route("**/actions*", (route) => route.abort());
  await play([host, friend], "45");
  const game = await storedGame(host);
  expect(game.moves).toBe("45");
});

test("a request for a rematch ends when the opponent deletes their data", async ({ visitor }) => {
  const [host, friend] = await friends(visitor);
  await play([host, friend], "1212121");
  await button(host, "Rematch").click();
  await expect(button(friend, "Accept rematch")).toBeVisible();
  await friend.evaluate(() => fetch("/api/me", { method: "DELETE" }));
  await expect(host.locator("#seat-yellow")).toContainText("Deleted player");
  await expect(host.locator("#rematch")).toBeHidden();
});
