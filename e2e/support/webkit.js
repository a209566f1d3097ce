// Drives WebKitGTK, which has Safari's engine, through WebDriver. It has no headless mode, so each
// browser gets a virtual display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { By, Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findProgram } from "./browser.js";

const BROWSER_FLAGS = [
  "--automation",
  "--enable-dns-prefetching=false",
  // As in Safari, sound needs a click first.
  "--autoplay-policy=allow-without-sound",
  "--media-playback-requires-user-gesture=true",
];

const ENVIRONMENT = {
  // It has no online services of its own, so without a proxy it talks only to the site.
  GIO_USE_PROXY_RESOLVER: "dummy",
  // It would otherwise start a message bus, which could outlive it.
  DBUS_SESSION_BUS_ADDRESS: "disabled:",
  // The display has no GPU, and imitating one is slow.
  WEBKIT_DISABLE_COMPOSITING_MODE: "1",
};

/**
 * Starts a program that is stopped with the browser, and returns the lines that it prints.
 * @param {string} name @param {string[]} args @param {NodeJS.ProcessEnv} env
 * @param {import("./other-browsers.js").LaunchOptions["onClose"]} onClose
 */
function start(name, args, env, onClose) {
  const path = findProgram(name);
  if (!path) throw new Error(`${name} is missing. Install webkit2gtk-driver and xvfb.`);
  const child = spawn(path, args, { env, stdio: ["ignore", "pipe", "ignore"] });
  onClose(async () => child.kill() && (await once(child, "exit")));
  return createInterface(child.stdout);
}

/**
 * Runs in the page, and keeps its errors where they outlive it. WebKit's driver can neither report
 * errors nor add a script before a page loads, so those thrown during loading are missed.
 */
function recordErrors() {
  const record = (/** @type {unknown} */ error) => {
    sessionStorage.errors = JSON.stringify([
      ...JSON.parse(sessionStorage.errors ?? "[]"),
      `${error}`,
    ]);
  };
  window.onerror = record;
  window.onunhandledrejection = (event) => record(event.reason);
}

/** @type {import("./other-browsers.js").Launcher} */
export async function launchWebKit({ home, viewport, onClose }) {
  const env = { ...ENVIRONMENT, PATH: process.env.PATH, HOME: home };
  const xvfb = start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], env, onClose);
  const [display] = await once(xvfb, "line", { signal: AbortSignal.timeout(60_000) });

  const port = await findFreePort("127.0.0.1");
  start("WebKitWebDriver", [`--port=${port}`], { ...env, DISPLAY: `:${display}` }, onClose);
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, 60_000);
  const capabilities = new Capabilities({ "webkitgtk:browserOptions": { args: BROWSER_FLAGS } });
  const driver = WebDriver.createSession(new Executor(new HttpClient(url)), capabilities);
  await driver.getSession();
  onClose(() => driver.quit());
  await driver.manage().window().setRect(viewport);

  const find = (/** @type {string} */ selector) => driver.findElement(By.css(selector));
  return {
    goto: (address) => driver.get(address).then(() => driver.executeScript(recordErrors)),
    click: (selector) => find(selector).click(),
    select: (selector, value) => find(`${selector} option[value="${value}"]`).click(),
    // The page may have led to another since the last call.
    evaluate: (script, ...args) =>
      driver.executeScript(`(${recordErrors})(); return (${script})(...arguments);`, ...args),
    screenshot: (selector) => find(selector).takeScreenshot(),
    errors: () => driver.executeScript(() => JSON.parse(sessionStorage.errors ?? "[]")),
  };
}
