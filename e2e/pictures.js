// Redraws the pictures that are kept in the repository: `node e2e/pictures.js` after a build.

import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/browser.js";
import { column, friends, play } from "./support/fixtures.js";
import { Server } from "./support/server.js";

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const server = await new Server().start();
const browser = await chromium.launch(launchOptions);

async function visitor(path, options) {
  const page = await browser.newPage({ baseURL: server.url, reducedMotion: "reduce", ...options });
  await page.goto(path);
  return page;
}

try {
  const [host, friend] = await friends(visitor, {
    seconds: "30",
    viewport: { width: 1100, height: 660 },
  });
  await play([host, friend], "444353355662");
  await column(host, 5).hover();
  await host.screenshot({ path: inRepository("docs/screenshot.png") });

  const page = await visitor("/", {
    viewport: { width: 1200, height: 630 },
    colorScheme: "dark",
    bypassCSP: true,
  });
  await page.addStyleTag({
    content: `.masthead, .modes, .hero p { display: none }
      .home { padding: 0 4rem; gap: 2rem; height: 600px } .welcome { grid-row: span 2; align-self: center }`,
  });
  await page.locator("four-board").evaluate((board) => {
    board.show({ moves: "43445355666", winning: [] });
    document.querySelector(".welcome p").textContent = "Fourline: free, with no sign-up.";
  });
  await page.screenshot({ path: inRepository("crates/server/assets/images/preview.png") });

  await page.setViewportSize({ width: 180, height: 180 });
  await page.goto("/assets/any/images/icon.svg");
  await page.screenshot({
    path: inRepository("crates/server/assets/images/icon.png"),
    omitBackground: true,
  });
} finally {
  await browser.close();
  await server.remove();
}
