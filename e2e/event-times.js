// Times a Swiss of handed-in bots in Chromium, beside the command line, and finds the most memory
// that the browser took. It needs Linux. FOURLINE_BINARY should be a release build.
//
//     node e2e/event-times.js

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/browser.js";
import { BINARY, Server } from "./support/server.js";

const [BOTS, ROUNDS] = [24, 5];

/** The proportional set size of all the browser's processes, which counts shared memory once. */
async function megabytes(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const kilobytes = processInfo.map(({ id }) => {
    try {
      return Number(readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/^Pss: +(\d+)/m)[1]);
    } catch {
      return 0; // It has just ended.
    }
  });
  return kilobytes.reduce((sum, each) => sum + each) / 1000;
}

const server = await new Server().start();
const browser = await chromium.launch(launchOptions);
try {
  const starter = join(server.folder, "starter.py");
  execFileSync(BINARY, ["new-bot", starter], { stdio: "ignore" });
  const source = readFileSync(starter, "utf8");
  const page = await browser.newPage({ baseURL: server.url });
  const post = async (path, data) => (await page.request.post(path, { data })).json();
  await post("/api/guests", {});
  const terms = { name: "Bots", entrants: "bots", format: "swiss", rounds: ROUNDS };
  const { id } = await post("/api/events", terms);
  const files = [];
  for (let number = 1; number <= BOTS; number++) {
    await post(`/api/events/${id}/actions`, { type: "add_source", name: `Bot ${number}`, source });
    files.push(join(server.folder, `bot${number}.py`));
    writeFileSync(files.at(-1), source);
  }

  const session = await browser.newBrowserCDPSession();
  let most = 0;
  const sampling = setInterval(async () => {
    most = Math.max(most, await megabytes(session));
  }, 1000);
  await page.goto(`/event/${id}`);
  let began = performance.now();
  for (let round = 1; round <= ROUNDS; round++) {
    await page.locator("#next-round").click({ timeout: 0 });
    await page.locator("#progress", { hasText: `Round ${round}` }).waitFor();
  }
  await page.locator("#progress", { hasText: "Finished." }).waitFor({ timeout: 0 });
  const seconds = () => ((performance.now() - began) / 1000).toFixed(1);
  clearInterval(sampling);
  const csv = await (await page.request.get(`/api/events/${id}/files/games.csv`)).text();
  const [games, forfeits] = [
    csv.trim().split("\n").length - 1,
    csv.split("resignation").length - 1,
  ];
  console.log(`${games} games, ${forfeits} forfeits: ${seconds()} s, at most ${most.toFixed()} MB`);

  await page.close();
  began = performance.now();
  const options = ["--format", "swiss", "--rounds", `${ROUNDS}`, "--games", "2"];
  execFileSync(BINARY, ["match", ...files, ...options], { stdio: "ignore" });
  console.log(`Peer: the same under fourline match: ${seconds()} s`);
} finally {
  await browser.close();
  await server.remove();
}
