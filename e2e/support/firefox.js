// Drives the installed Firefox through WebDriver BiDi. Playwright needs a patched build of its own.

import { existsSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { findProgram, LAN_HOST } from "./browser.js";

const MACOS_FIREFOX = "/Applications/Firefox.app/Contents/MacOS/firefox";

/** Firefox reports a socket that fails or is cut as if a script had thrown. */
const SOCKET_NOTICE = /connection to (the server at )?ws:/;

/** These add to Puppeteer's own, which switch off updates, telemetry and safe browsing. */
const PREFERENCES = {
  // No other name resolves and no proxy is asked, so nothing can leave the machine.
  "network.dns.localDomains": LAN_HOST,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "browser.region.update.enabled": false,
  // Spare processes only cost time on a small machine.
  "dom.ipc.processPrelaunch.enabled": false,
};

function findFirefox() {
  const path = process.env.FIREFOX ?? findProgram("firefox-esr", "firefox") ?? MACOS_FIREFOX;
  if (!existsSync(path))
    throw new Error("Firefox is missing. Install it, or set FIREFOX to its path.");
  return path;
}

/** @type {import("./other-browsers.js").Launcher} */
export async function launchFirefox({ home, viewport, onClose }) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    extraPrefsFirefox: PREFERENCES,
    env: { PATH: process.env.PATH, HOME: home },
    timeout: 60_000,
  });
  onClose(() => browser.close());
  const [page] = await browser.pages();
  await page.setViewport(viewport);
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => SOCKET_NOTICE.test(`${error}`) || errors.push(`${error}`));
  return {
    goto: (url) => page.goto(url),
    click: (selector) => page.click(selector),
    select: (selector, value) => page.select(selector, value),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    screenshot: async (selector) => (await page.$(selector)).screenshot({ encoding: "base64" }),
    errors: async () => errors,
  };
}
