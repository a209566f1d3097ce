import {
  button,
  column,
  expect,
  expectAccessible,
  friends,
  link,
  PHONE,
  play,
  resign,
  start,
  status,
  storedGame,
  test,
} from "./support/fixtures.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 560 }, reducedMotion: "reduce" };

const discs = (page) => page.locator("four-board .discs .disc");
const heading = (page) => page.getByRole("heading", { level: 1 });
const card = (page) => page.locator(".judgement");

/** Red's and Yellow's pages, each on its review of the game. */
async function reviewsOf(visitor, moves, options) {
  const pages = await friends(visitor, options);
  await play(pages, moves);
  for (const page of pages) await link(page, "Review").click();
  return pages;
}

test("a loser with no chance sees their own costliest move, and retries it", async ({
  visitor,
}) => {
  const [red, yellow] = await reviewsOf(visitor, "4445252656173", SMALL_PHONE);
  await expect(heading(red)).toHaveText("Red was winning from the start. You made no errors.");
  await expect(heading(yellow)).toHaveText(
    "Red was winning from the start. Your costliest move was move 10.",
  );
  await expect(card(yellow)).toContainText("10. Yellow, column 6");
  await expect(button(yellow, "Retry move 10 against Master")).toBeInViewport({ ratio: 1 });
  await expect(yellow.locator("#idea")).toBeInViewport();
  await expectAccessible(yellow);

  await button(yellow, "12. A missed block").tap();
  await expect(yellow.locator("#verdict")).toHaveText("Slip");
  await button(yellow, "Last position").tap();
  await expect(yellow.locator("#retry")).toHaveText("Retry move 12 against Master");
  await button(yellow, /^Move 10:/).tap();
  await yellow.locator("#retry").tap();
  await expect(status(yellow)).toHaveText("Your turn.");
  const { start, players } = await storedGame(yellow);
  expect([start, players.red.id]).toEqual(["444525265", "ai-master"]);
});

test("a losing move has its reason, on the board and in two lines", async ({ visitor }) => {
  const [red] = await reviewsOf(visitor, "444545335422", { reducedMotion: "reduce" });
  await expect(heading(red)).toHaveText("You turned a win into a loss at move 7.");
  await expect(red.locator("#comment")).toContainText("Yellow can now force a win in 14 moves.");
  await expect(red.locator("#advice")).toContainText(
    "column 4 would have won for Red, in 15 moves.",
  );
  await expect(card(red)).toContainText("With column 3, Yellow makes a threat at column 6, row 2.");
  await expect(red.locator(".mark").first()).toBeVisible();

  await red.getByLabel("What follows").check();
  await expect(card(red)).toContainText("After move 7: step 1 of 27");
  await red.keyboard.press("ArrowRight");
  await red.reload();
  await expect(card(red)).toContainText("step 2 of 27");
  await expect(discs(red)).toHaveCount(9);
  await red.keyboard.press("End");
  await expect(red.locator("#comment")).toHaveText(/^Yellow plays column \d and wins.$/);
  await expect(red.locator(".ring").first()).toBeVisible();
  await red.getByLabel("Better move").check();
  await expect(red.locator("#comment")).toContainText("Red plays column 4");
  await expect(discs(red)).toHaveCount(7);
  await expectAccessible(red);
  await button(red, "Previous move").click();
  await expect(red.getByLabel("The game")).toBeChecked();

  await button(red, /^Move 11: column 2, Slip/).click();
  await expect(card(red)).toContainText("Played under a threat.");
  await red.getByLabel("Yellow’s errors").check();
  await expect(heading(red)).toHaveText("Yellow made no errors.");
});

test("by keyboard: a review of a game on one device, and a retry with a hint", async ({
  visitor,
}) => {
  const page = await visitor("/", { colorScheme: "dark", reducedMotion: "reduce" });
  await start(page, "Same device");
  await play([page], "4455332");
  await expect(link(page, "Review")).toBeEnabled();
  await link(page, "Review").press("Enter");
  await expect(heading(page)).toHaveText("Yellow turned a win into a loss at move 4.");
  await expect(page.locator("#comment")).toContainText("With column 3, Red makes two threats");
  await expect(page.locator(".mark :not(.part)")).toHaveText(["!", "!", ""]);
  await expectAccessible(page);
  await page.keyboard.press("ArrowLeft");
  await expect(discs(page)).toHaveCount(3);
  await button(page, /^Move 4:/).press("Enter");

  await button(page, /^Retry move 4/).press("Enter");
  await expect(status(page)).toHaveText("Your turn.");
  await button(page, "Hint").press("Enter");
  await expect(status(page)).toHaveText("Hint: column 3 wins in 19.");
  await column(page, 3).press("Enter");
  await expect(discs(page)).toHaveCount(5);
});

test("a review says so when the winning side resigned", async ({ visitor }) => {
  const page = await visitor("/");
  await start(page, "Same device");
  await play([page], "4455");
  await resign(page);
  await link(page, "Review").click();
  await expect(heading(page)).toHaveText("Red resigned in a won position.");

  const address = page.url();
  await page.goto("/review");
  await page.getByLabel("Moves, a link").fill(`look: ${address.replace("/review", "")}`);
  await button(page, "Review").click();
  await expect(page).toHaveURL(address);
});

test("a pasted game is reviewed, and a bare board is refused", async ({ visitor }) => {
  const page = await visitor("/review", PHONE);
  await expectAccessible(page);
  const paste = async (text) => {
    await page.getByLabel("Moves, a link").fill(text);
    await button(page, "Review").tap();
  };
  await paste("....\n....\n....\n.XO.");
  await expect(page.locator("#paste output")).toContainText("does not show the order of its moves");
  await paste("-");
  await expect(page.locator("#paste output")).toHaveText("There are no moves to review.");
  await paste("1. 4 4\n2. 4 5\n3. 2 2\n4. 5 2\n5. 5 2\n6. 2 6\n7. 5 1\n8. 5");
  await expect(page).toHaveURL(/\/review\?moves=444522525226515$/);
  await expect(heading(page)).toContainText("Yellow");
  await expect(page.locator("#idea")).toHaveText("A forcing sequence.");
  await expect(page.locator(".mark .numbered")).toHaveText(["1", "2", "3"]);
});

test("a review that is cut off says so, and comes when the network does", async ({ visitor }) => {
  const page = await visitor(null);
  await page.route("**/api/review?*", (route) => route.abort());
  await page.goto("/review?moves=4455332");
  await expect(heading(page)).toContainText("cannot be reached");
  await page.unrouteAll();
  await expect(heading(page)).toContainText("move 4", { timeout: 30_000 });
});
