import { button, column, discs, expect, PHONE, post } from "./fixtures.js";
import { LAPTOP } from "./workshop.js";

/** Makes an event over the API, and opens its page as its organiser. */
export async function holdEvent(visitor, terms, options = LAPTOP) {
  const organiser = await visitor(null, options);
  await post(organiser, "/api/guests");
  const defaults = { name: "Friday club", entrants: "people", format: "swiss" };
  const { id, code } = await post(organiser, "/api/events", { ...defaults, ...terms });
  const path = `/event/${id}`;
  await organiser.goto(path);
  return {
    organiser,
    id,
    code,
    path,
    act: (action) => post(organiser, `/api/events/${id}/actions`, action),
    read: async () => (await organiser.request.get(`/api/events/${id}`)).json(),
  };
}

/** Joins from a phone, by the link in the QR code. */
export async function joinByLink(visitor, { path, code }, name) {
  const page = await visitor(`${path}?code=${code}`, PHONE);
  await page.getByLabel("Your name in this event").fill(name);
  await button(page, "Join").click();
  await expect(page.locator("#mine h2")).toHaveText(name);
  return page;
}

/** Opens the projector in another tab of the page's browser. */
export async function openProjector(page, path) {
  const projector = await page.context().newPage();
  await projector.setViewportSize({ width: 1280, height: 720 });
  await projector.goto(`${path}/projector`);
  return projector;
}

/** Waits for a new game to open by itself on both pages. Then the first of them wins it. */
export async function beat(winner, loser) {
  for (const page of [winner, loser]) {
    await expect(page.locator("#resign")).toBeVisible({ timeout: 20_000 });
    await expect(discs(page)).toHaveCount(0);
  }
  const isRed = (await winner.locator("#status").textContent()).startsWith("Your turn");
  const moves = isRed ? "4142434" : "14243474";
  for (const [ply, number] of [...moves].entries()) {
    await column(number === "4" ? winner : loser, number).click();
    for (const page of [winner, loser]) await expect(discs(page)).toHaveCount(ply + 1);
  }
  await expect(winner.locator("#to-event")).toBeVisible();
}

/** The text of each cell of the standings, row by row. */
export const standings = (page) =>
  page
    .locator("#standings tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
