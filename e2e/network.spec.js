// A weak signal, a lost answer and a server that is down.

import {
  button,
  column,
  discs,
  expect,
  friends,
  play,
  post,
  start,
  status,
  storedGame,
  test,
  toast,
} from "./support/fixtures.js";

/** Gives a page a line that can stall: all that goes either way is then swallowed, with no error. */
async function stallableLine(page) {
  const line = { isStalled: false };
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => line.isStalled || server.send(message));
    server.onMessage((message) => line.isStalled || socket.send(message));
  });
  await page.route("**/api/**", (route) => line.isStalled || route.continue());
  await page.reload();
  return line;
}

test("a move on a stalled line is said not to be sent, and goes once it can", async ({
  visitor,
}) => {
  const [host, friend] = await friends(visitor, { seconds: "60" });
  const line = await stallableLine(host);
  line.isStalled = true;
  await column(host, 4).click();
  await expect(status(host)).toHaveText("Your move is not sent yet. Your clock is still running.");
  await expect(host.locator("#seat-red")).toHaveClass(/to-move/);
  await expect(host.locator("#announcer")).toContainText("not sent yet");
  await expect(host.locator("#reconnecting")).toContainText("The clock is running");
  await expect(host.getByRole("timer")).toHaveText(/^\d+$/);
  line.isStalled = false;
  await expect(status(friend)).toHaveText("Your turn.");
  await expect(status(host)).toContainText("to move.");
});

test("a player who waits on a stalled line is warned, and so is one who starts a game", async ({
  visitor,
}) => {
  const [, friend] = await friends(visitor);
  const line = await stallableLine(friend);
  line.isStalled = true;
  await expect(friend.locator("#reconnecting")).toContainText("you may be missing a move", {
    timeout: 20_000,
  });

  await friend.goto("/");
  await button(friend, /^Same device/).click();
  await expect(toast(friend)).toHaveText("Waiting for the server…");
});

test("while the server is down, the clock neither counts nor warns", async ({
  visitor,
  server,
}) => {
  const [host, friend] = await friends(visitor, { seconds: "15" });
  await server.kill();
  await expect(host.locator("#reconnecting")).toContainText("nobody loses on time");
  await expect(host.getByRole("timer")).toHaveText("?");
  await host.clock.setFixedTime(Date.now() + 13_000);
  await host.waitForTimeout(500);
  await expect(host.getByRole("timer")).not.toHaveClass(/low/);
  await expect(host.locator("#announcer")).not.toContainText("left.");
  await server.start();
  await expect(host.locator("#reconnecting")).toBeEmpty();
  await play([host, friend], "4");
});

test("a player who is offline is told that the clock runs", async ({ visitor }) => {
  const [host] = await friends(visitor);
  await host.context().setOffline(true);
  await expect(host.locator("#reconnecting")).toHaveText(
    "You are offline, and the clock is still running.",
  );
  await expect(host.getByRole("timer")).toHaveText(/\d:\d\d/);
});

test("where sockets are blocked, play goes on and nothing claims a fault", async ({ visitor }) => {
  const [host, friend] = await friends(visitor);
  await friend.routeWebSocket(/socket/, (socket) => socket.close());
  await friend.reload();
  await play([host, friend], "4455");
  await expect(friend.locator("#reconnecting")).toBeEmpty();
});

test("a friend who loses the answer to Join is seated, and present", async ({ visitor }) => {
  const host = await visitor();
  await start(host, "Play a friend", { "Your colour": "red", clock: "600" });
  const friend = await visitor(host.url());
  await friend.route("**/join*", async (route) => {
    await route.fetch();
    await route.abort();
  });
  await button(friend, "Join the game").click();
  await play([host, friend], "44");
  // A reaction needs a socket that knows its player.
  await button(friend, "Hello").click();
  await expect(host.locator("#seat-yellow .bubble")).toHaveText("Hello!");
  await expect(host.locator("#seat-yellow")).not.toContainText("Away");
  await expect(toast(friend)).toBeEmpty();
});

test("on one device, a tap that cannot be played while the network is away gets a word", async ({
  visitor,
}) => {
  const page = await visitor();
  await start(page, "Same device");
  await expect(column(page, 4)).toBeEnabled();
  await page.context().setOffline(true);
  await column(page, 4).click();
  await expect(status(page)).toContainText("not sent yet");
  await column(page, 5).click({ force: true });
  await expect(toast(page)).toContainText("That was not done");
  await page.context().setOffline(false);
  await expect(status(page)).toHaveText("Yellow to move.");
  await expect(discs(page)).toHaveCount(1);
  expect((await storedGame(page)).moves).toBe("4");
});

test("an invite whose script was lost on the way shows after all", async ({ visitor }) => {
  const page = await visitor(null);
  await post(page, "/api/guests");
  const { id } = await post(page, "/api/games", { opponent: "friend" });
  let loads = 0;
  page.on("request", (request) => request.isNavigationRequest() && loads++);
  await page.route("**/invite.js", (route) => (loads > 1 ? route.continue() : route.abort()));
  await page.goto(`/game/${id}`);
  await expect(page.getByLabel("Invite link")).toBeVisible();
  expect(loads).toBe(2);
});
