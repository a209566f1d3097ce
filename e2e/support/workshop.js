import { readFileSync } from "node:fs";
import { LAN_HOST } from "./browser.js";
import { test as base, button, expect, status } from "./fixtures.js";

export const LAPTOP = { viewport: { width: 1366, height: 650 } };
/** Python takes seconds to start, and far longer while other tests share the machine. */
export const PATIENTLY = { timeout: 90_000 };

export const test = base.extend({
  /** Opens the workshop as a new visitor on a LAN would: over plain HTTP, and not as localhost. */
  workshop: async ({ visitor, server }, use) => {
    await use(async (options = {}) => {
      const baseURL = `http://${LAN_HOST}:${server.port}`;
      const page = await visitor("/workshop", { ...LAPTOP, baseURL, ...options });
      await expect(editor(page)).toBeVisible(PATIENTLY);
      return page;
    });
  },
});

export const editor = (page) => page.locator(".cm-content");
export const saving = (page) => page.locator("#saving");

/** Replaces all the code, as pasting would. */
export async function setCode(page, code) {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

/** A bot whose function has these lines. */
export const botWith = (...lines) =>
  `def calculate_move(gamestate):\n${lines.map((line) => `    ${line}\n`).join("")}`;

/** Plays the first column with room, which loses to every level. */
export const LEFTMOST = botWith('return {"Column": gamestate["Board"][0].index(-1)}');

/** A bot has ten seconds a move, so that a busy machine does not make it late. */
export async function allowTime(page) {
  await button(page, "Options").click();
  await page.locator("#time").selectOption("10");
  await page.locator("#options .close").click();
}

/** Presses a button, and waits for what it starts to end. */
export async function finish(page, name) {
  await button(page, name).click();
  await expect(page.locator("#stop")).toHaveAttribute("aria-disabled", "true", PATIENTLY);
}

/** Runs some code, and goes to the end of its game. */
export async function runCode(page, code) {
  await setCode(page, code);
  await finish(page, "Run");
  await page.locator("#last").dispatchEvent("click");
  return status(page).textContent();
}

/** The open bot's code, by way of its download. */
export async function downloaded(page) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download").click(),
  ]);
  return readFileSync(await file.path(), "utf8");
}

/** Calls the API from the page, whose host only the browser can resolve. */
export function api(page, method, path, body) {
  return page.evaluate(
    async ([method, path, body]) => {
      const response = await fetch(path, { method, body: JSON.stringify(body) });
      return response.status === 204 ? null : response.json();
    },
    [method, path, body],
  );
}
