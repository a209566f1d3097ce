// Online play in Firefox and WebKit, with the opponent in Chromium, and the workshop in Firefox.

import { once } from "node:events";
import { createServer } from "node:http";
import { LAN_HOST } from "./support/browser.js";
import { expect } from "./support/fixtures.js";
import { test } from "./support/other-browsers.js";
import { botWith, LEFTMOST, PATIENTLY } from "./support/workshop.js";

test.describe.configure({ timeout: 240_000 });

const column = (number) => `#stage .columns button:nth-of-type(${number})`;
const expectDiscs = (tab, count, timeout) =>
  tab.expectTexts("#stage .discs .disc", Array(count).fill(""), timeout);

/** Starts a game from the home page that is open, and returns the friend who has joined it. */
async function invite(tab, visitor, colour = "red") {
  await tab.select("select[name=colour]", colour);
  await tab.select("select[name=move_seconds]", "600");
  await tab.click("button[value=friend]");
  await tab.expectTexts("#link", [""]);
  const friend = await visitor(await tab.evaluate(() => document.querySelector("#link").value));
  await friend.click("#join");
  await tab.expectTexts("#link", []);
  return friend;
}

/** Plays columns in turn from an empty board. `tab` must show every move. */
async function play(tab, players, moves) {
  for (const [ply, number] of [...moves].entries()) {
    await players[ply % 2].click(column(number));
    await expectDiscs(tab, ply + 1);
  }
}

/** The tab asks and the friend accepts, so the tab's last click is in the old game. */
async function rematch(tab, friend) {
  const before = await friend.locator("#rematch").textContent();
  await tab.click("#rematch");
  await expect(friend.locator("#rematch")).not.toHaveText(before);
  await friend.click("#rematch");
  await expectDiscs(tab, 0);
  await expect(friend.locator("#stage .discs .disc")).toHaveCount(0);
}

/** Waits for a seat's label, and checks that it lies under the name and inside the seat. */
async function expectLabel(tab, colour, text) {
  await tab.expectTexts(`#seat-${colour} .detail`, [expect.stringContaining(text)]);
  const [seat, name, label] = await tab.evaluate(
    (seat) =>
      [seat, `${seat} .name`, `${seat} .detail`].map((selector) =>
        document.querySelector(selector).getBoundingClientRect().toJSON(),
      ),
    `#seat-${colour}`,
  );
  const faults = {
    overlaps: name.bottom > label.top + 1,
    outOfLine: Math.abs(name.left - label.left) > 1 && Math.abs(name.right - label.right) > 1,
    outside: [name, label].some(
      (box) =>
        box.left < seat.left ||
        box.right > seat.right ||
        box.top < seat.top ||
        box.bottom > seat.bottom,
    ),
  };
  expect.soft(faults, JSON.stringify({ colour, text, seat, name, label })).toEqual({
    overlaps: false,
    outOfLine: false,
    outside: false,
  });
}

/** Runs in a page. Gives a picture's size, and the share of its pixels in each of the board's colours. */
async function measurePicture(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const { width, height } = picture;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(picture, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const share = (matches) =>
    data.filter((r, at) => at % 4 === 0 && matches(r, data[at + 1], data[at + 2])).length /
    (width * height);
  return {
    width,
    height,
    blue: share((r, g, b) => b > r + 50 && g > r + 30),
    red: share((r, g, b) => r > g + 100 && r > b + 100),
    yellow: share((r, g, b) => r > b + 100 && g > b + 100),
  };
}

/** Checks the board's pixels, which Chromium decodes. A disc may still be falling at first. */
async function expectDrawnBoard(tab, chromiumPage) {
  await expect(async () => {
    const picture = await tab.screenshot("#stage four-board");
    const board = await chromiumPage.evaluate(measurePicture, picture);
    expect(board.width).toBeGreaterThan(400);
    expect(board.height / board.width).toBeGreaterThan(0.8);
    expect(board.height / board.width).toBeLessThan(1.2);
    expect(board.blue).toBeGreaterThan(0.2);
    // Each side has three discs, and one fills about 1% of the board.
    for (const share of [board.red, board.yellow]) {
      expect(share).toBeGreaterThan(0.015);
      expect(share).toBeLessThan(0.06);
    }
  }).toPass({ timeout: 30_000 });
}

async function wholeGame(tab, server, visitor) {
  await tab.goto(server.url);
  const friend = await invite(tab, visitor);
  await tab.expectTexts("#status", ["Your turn."]);
  await expectLabel(tab, "red", "You");
  await play(tab, [tab, friend], "121212");
  await expectDrawnBoard(tab, friend);
  await tab.click(column(1));
  await tab.expectTexts("#status", ["You win!"]);
  await rematch(tab, friend);
  await play(tab, [friend, tab], "44");
  await expectLabel(tab, "yellow", "You");
  await friend.close();
  await expectLabel(tab, "red", "Away");

  // Now as the one who joins, whose label appears on a seat that was drawn without one.
  const host = await visitor();
  await host.selectOption("select[name=colour]", "red");
  await host.click("button[value=friend]");
  await tab.goto(await host.inputValue("#link"));
  await tab.click("#join");
  await expectLabel(tab, "yellow", "You");
}

/**
 * Answers on a dead server's port, as a proxy would, until Firefox has left a long gap between two
 * tries of its socket. It waits half as long again after each failure, so the next is far off.
 */
async function refuseUntilSocketsAreDelayed(port) {
  const proxy = createServer((_, response) => response.writeHead(502).end());
  await new Promise((resolve) => {
    let lastTry = performance.now();
    proxy.on("upgrade", (request, socket) => {
      socket.on("error", () => {}).end("HTTP/1.1 502 Bad Gateway\r\n\r\n", () => socket.destroy());
      if (!request.headers["user-agent"].includes("Firefox")) return;
      if (performance.now() - lastTry > 15_000) resolve();
      lastTry = performance.now();
    });
    proxy.listen(port, "127.0.0.1");
  });
  proxy.close();
  proxy.closeAllConnections();
  await once(proxy, "close");
}

/** Runs in the page. Counts the notes that start while sound is unlocked. */
function countNotes() {
  const { start } = OscillatorNode.prototype;
  window.notes = 0;
  OscillatorNode.prototype.start = function (...args) {
    if (this.context.state === "running") window.notes++;
    return start.apply(this, args);
  };
}

/** The friend moves first, so the tab has had no click in this game. */
async function expectSoundOfFirstMove(tab, friend) {
  await tab.evaluate(countNotes);
  await play(tab, [friend], "4");
  await expect.poll(() => tab.evaluate(() => window.notes), "notes played").toBeGreaterThan(0);
}

test.describe("Firefox", () => {
  test("a whole online game", ({ firefox, server, visitor }) =>
    wholeGame(firefox, server, visitor));

  test("the opponent's moves arrive promptly after a long outage", async ({
    firefox,
    server,
    visitor,
  }) => {
    await firefox.goto(server.url);
    const friend = await invite(firefox, visitor);
    await play(firefox, [firefox], "1");
    await expect(friend.locator("#status")).toHaveText("Your turn.");
    await server.kill();
    await refuseUntilSocketsAreDelayed(server.port);
    await server.start();

    // A slow poll could catch one move by luck, but not the next as well.
    for (const discs of [2, 4]) {
      await friend.click(column(2));
      await expectDiscs(firefox, discs, 6000);
      await firefox.click(column(1));
    }
  });
});

test.describe("WebKit", () => {
  test.skip(process.platform !== "linux", "WebKitGTK runs only on Linux.");

  test("a whole online game", ({ webkit, server, visitor }) => wholeGame(webkit, server, visitor));

  test("sound that the home page unlocked plays in the game", async ({
    webkit,
    server,
    visitor,
  }) => {
    await webkit.goto(server.url);
    await expectSoundOfFirstMove(webkit, await invite(webkit, visitor, "yellow"));
  });

  test("sound stays unlocked in a rematch", async ({ webkit, server, visitor }) => {
    await webkit.goto(server.url);
    const friend = await invite(webkit, visitor);
    await play(webkit, [webkit, friend], "1212121");
    await rematch(webkit, friend);
    await expectSoundOfFirstMove(webkit, friend);
  });
});

test("in Firefox, the workshop runs a bot over plain HTTP, and outlasts ones that run away", async ({
  firefox: tab,
  server,
}) => {
  await tab.goto(`http://${LAN_HOST}:${server.port}/workshop`);
  await tab.expectTexts("#status", ["Press Run to watch your bot play."], PATIENTLY.timeout);
  expect(await tab.evaluate(() => isSecureContext)).toBe(false);
  await tab.select("#opponent", "master");
  await tab.select("#time", "5");
  for (const [code, words] of [
    [botWith("while True: pass"), "It took more than 5 seconds"],
    [botWith("bytearray(10**9)"), "used up all its memory"],
    [
      botWith("import sys; sys.setrecursionlimit(10**8)", "list(map(calculate_move, [0]))"),
      "kept calling itself",
    ],
    [LEFTMOST, "This move lost the game."],
  ]) {
    await tab.evaluate((code) => {
      const files = new DataTransfer();
      files.items.add(new File([code], "bot.py"));
      Object.assign(document.querySelector("#file"), { files: files.files }).dispatchEvent(
        new Event("change"),
      );
    }, code);
    await tab.expectTexts(".cm-line:nth-child(2)", [code.split("\n")[1].trim()]);
    await tab.click("#run");
    await tab.expectTexts("#step", [expect.stringContaining(words)], PATIENTLY.timeout);
  }
});
