// Times the workshop in Chromium, beside the command line. FOURLINE_BINARY should be a release build.
//
//     node e2e/workshop-times.js

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { LAN_HOST, launchOptions } from "./support/browser.js";
import { BINARY, Server } from "./support/server.js";

const ROUNDS = 5;
/** For the spare Python to have started, as it has by the time that somebody has read a game. */
const SETTLE_MS = 5000;

/** Runs in the page. Presses a button once it works, and gives the times then and when a selector matches. */
async function press([button, awaited]) {
  const until = async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return performance.now();
  };
  const pressed = await until(".cm-content");
  document.querySelector(button).click();
  return { pressed, shown: await until(awaited) };
}

const server = await new Server().start();
const browser = await chromium.launch(launchOptions);
const times = {};
const note = (name, ms) => {
  times[name] = [...(times[name] ?? []), ms].sort((one, other) => one - other);
};
try {
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 } });
  const address = `http://${LAN_HOST}:${server.port}/workshop`;
  const firstMove = ["#run", "#stage .discs .disc"];
  await page.goto(address);
  await page.evaluate(press, firstMove);
  await page.selectOption("#opponent", "hard");

  const starter = join(server.folder, "starter.py");
  execFileSync(BINARY, ["new-bot", starter], { stdio: "ignore" });
  for (let round = 0; round < ROUNDS; round++) {
    await page.goto("about:blank");
    await page.goto(address, { waitUntil: "commit" });
    note("The first move, from opening the page", (await page.evaluate(press, firstMove)).shown);
    await page.waitForTimeout(SETTLE_MS);
    await page.locator(".cm-content").pressSequentially("# An edit\n");
    for (const [name, what] of [
      ["The first move, from Run after an edit", firstMove],
      ["20 games against Hard", ["#match", "#games [aria-current=true]"]],
    ]) {
      const { pressed, shown } = await page.evaluate(press, what);
      note(name, shown - pressed);
    }

    const began = performance.now();
    const match = ["match", starter, "hard", "--games", "20", "--jobs", "1"];
    execFileSync(BINARY, match, { stdio: "ignore" });
    note("Peer: the same under fourline match", performance.now() - began);
  }
} finally {
  await browser.close();
  await server.remove();
}
for (const [name, all] of Object.entries(times)) {
  console.log(`${name}: median ${all[ROUNDS >> 1].toFixed()} ms, worst ${all.at(-1).toFixed()} ms`);
}
