// Adds the fixtures `firefox` and `webkit`. Each is one tab, with the same few methods.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchFirefox } from "./firefox.js";
import { test as base, expect } from "./fixtures.js";
import { launchWebKit } from "./webkit.js";

/**
 * @typedef {object} Driver None of its methods waits for an element.
 * @property {(url: string) => Promise<unknown>} goto
 * @property {(selector: string) => Promise<unknown>} click with the mouse, as a person would
 * @property {(selector: string, value: string) => Promise<unknown>} select
 * @property {(script: (...args: any[]) => unknown, ...args: unknown[]) => Promise<any>} evaluate
 * @property {(selector: string) => Promise<string>} screenshot a PNG in base64
 * @property {() => Promise<string[]>} errors those that scripts have not caught
 *
 * @typedef {object} LaunchOptions
 * @property {string} home an empty folder for the browser's files
 * @property {{ width: number, height: number }} viewport
 * @property {(close: () => unknown) => void} onClose adds a step to the clean-up
 *
 * @typedef {(options: LaunchOptions) => Promise<Driver>} Launcher
 */

const VIEWPORT = { width: 1100, height: 850 };

/** Runs in the page. @param {string} selector @returns the text of each match that is shown */
function shownTexts(selector) {
  return [...document.querySelectorAll(selector)]
    .filter((element) => element.getClientRects().length > 0)
    .map((element) => element.textContent.trim());
}

/** A driver whose clicks wait, as Playwright's do. @param {Driver} driver */
function waitingTab(driver) {
  const texts = (/** @type {string} */ selector) => driver.evaluate(shownTexts, selector);
  /**
   * Waits until the elements that are shown have these texts. A page that is being replaced
   * throws, so that is tried again too.
   * @param {string} selector @param {unknown[]} expected
   */
  const expectTexts = (selector, expected, timeout = 20_000) =>
    expect(async () => expect(await texts(selector), selector).toEqual(expected)).toPass({
      timeout,
      intervals: [100],
    });
  return {
    ...driver,
    expectTexts,
    /** @param {string} selector */
    async click(selector) {
      await expectTexts(`${selector}:not(:disabled, [aria-disabled="true"])`, [expect.anything()]);
      await driver.click(selector);
    },
  };
}

/** Any script error fails the test. @param {Launcher} launch */
function fixture(launch) {
  // It asks for the server so that the browser is closed first.
  const run = async ({ server: _ }, use) => {
    const home = mkdtempSync(join(tmpdir(), "fourline-"));
    /** @type {(() => unknown)[]} */
    const closers = [() => rmSync(home, { recursive: true, maxRetries: 10 })];
    try {
      const driver = await launch({
        home,
        viewport: VIEWPORT,
        onClose: (close) => closers.unshift(close),
      });
      await use(waitingTab(driver));
      expect(await driver.errors()).toEqual([]);
    } finally {
      // One step's failure must not leave the other processes running.
      for (const close of closers) await Promise.resolve().then(close).catch(console.error);
    }
  };
  return [run, { timeout: 120_000 }];
}

export const test = base.extend({ firefox: fixture(launchFirefox), webkit: fixture(launchWebKit) });
