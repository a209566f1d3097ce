import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import axeCore from "axe-core";
import { Server } from "./server.js";

export { expect };
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await new Server().start();
    await use(server);
    await server.remove();
  },

  /** Opens a page as a new visitor. A script error, a breach of the CSP or a missing message fails the test. */
  visitor: async ({ browser, server }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (path = "/", options = {}) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      contexts.push(context);
      context.on("weberror", (fault) => faults.push(fault.error().stack));
      context.on("console", (message) => {
        const isFault = /Content Security Policy|Missing (message|argument)/.test(message.text());
        if (isFault) faults.push(message.text());
      });
      const page = await context.newPage();
      if (path) await page.goto(path);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const column = (page, number) => button(page, new RegExp(`^Column ${number}:`));
export const discs = (page) => page.locator("#stage .discs .disc");
export const status = (page) => page.locator("#status");

/** Plays columns in turn, each page waiting until it may move. */
export async function play(pages, moves) {
  let ply = await discs(pages[0]).count();
  for (const symbol of moves) {
    await column(pages[ply++ % pages.length], Number.parseInt(symbol, 13)).click();
    for (const page of pages) await expect(discs(page)).toHaveCount(ply);
  }
}

export async function start(page, mode, options = {}) {
  for (const [label, value] of Object.entries(options)) {
    await page.getByRole("combobox", { name: label }).selectOption(value);
  }
  await button(page, new RegExp(`^${mode}`)).click();
  await page.waitForURL(/\/game\//);
  // A game opens with no page load, so the address changes before its script has run.
  await expect(page.locator("#seat-red .name")).not.toBeEmpty();
}

/** A host who plays Red, and a friend who has joined through the link. */
export async function friends(visitor, { seconds = "600", ...options } = {}) {
  const host = await visitor("/", options);
  await start(host, "Play a friend", { "Your colour": "red", clock: seconds });
  const friend = await visitor(await host.getByLabel("Invite link").inputValue(), options);
  await button(friend, "Join the game").click();
  await expect(status(host)).toHaveText("Your turn.");
  return [host, friend];
}

export async function resign(page) {
  await button(page, "Resign").click();
  await button(page, "Really resign?").click();
}

async function axeViolations(page) {
  // Every rule still runs, but axe does not describe each element that passes.
  const options = { resultTypes: ["violations"] };
  // The builder reaches into frames, at the cost of a second page with another copy of axe.
  if (page.frames().length > 1) {
    return (await new AxeBuilder({ page }).options(options).analyze()).violations;
  }
  await page.evaluate(axeCore.source);
  return page.evaluate(async (options) => (await window.axe.run(options)).violations, options);
}

export async function expectAccessible(page) {
  const violations = await axeViolations(page);
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
  expect(found, page.url()).toEqual([]);
}

/** Headless Chromium never hides a page, so this tells the page's scripts that it has. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Makes a password account in the page's browser, as another tab would. */
export async function signUp(page, name) {
  const data = { name, password: "long enough" };
  await expect(await page.request.post("/api/accounts", { data })).toBeOK();
}

/** The page's game, as the server has it. */
export async function storedGame(page) {
  return (await page.request.get(page.url().replace("/game/", "/api/games/"))).json();
}

export const toast = (page) => page.locator("#toast");

/** The player of the page's browser, or the refusal if it has none. */
export const me = async (page) => (await page.request.get("/api/me")).json();

/** Calls the API as the page's visitor. */
export async function post(page, path, data = {}) {
  const response = await page.request.post(path, { data });
  await expect(response).toBeOK();
  return response.json();
}
