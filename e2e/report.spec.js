import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { button, expect, expectAccessible, test } from "./support/fixtures.js";
import { BINARY } from "./support/server.js";

const discs = (page) => page.locator("four-board .discs .disc");
const LEFTMOST = "def agent(obs, config): return obs.board.index(0) % config.columns";

/** Writes the files, runs the command beside them, and gives the address of its report. */
function report({ folder }, files, command) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const args = [...command.split(" "), "--time", "20000", "--out", "results"];
  execFileSync(BINARY, args, { cwd: folder, stdio: "ignore" });
  return pathToFileURL(join(folder, "results/report.html")).href;
}

test("the report opens from a file, on the move that threw the game, with the log as text", async ({
  visitor,
  server,
}) => {
  const log = "</script><h1>mine</h1>";
  const source = `def calculate_move(state):
    print("${log}")
    return {"Column": state["Board"][0].index(-1)}`;
  const command = "match left.py hard --games 2 --seed 1";
  const page = await visitor(report(server, { "left.py": source }, command));
  await expect(page.locator("#thrown-text")).toContainText("left.py threw away a");
  await expect(page.locator("#log")).toHaveText(log);
  const state = await page.getByLabel("The gamestate").inputValue();
  const answer = execFileSync(BINARY, ["move", "--level", "master"], {
    input: state,
    stdio: "pipe",
  });
  await expect(page.locator("#thrown-text")).toContainText(
    new RegExp(`counts as [\\d or]*${JSON.parse(answer).Column}`),
  );
  await page.keyboard.press("End");
  expect(await page.locator(".ring").count()).toBeGreaterThanOrEqual(4);
  await expectAccessible(page);
});

test("a round robin is ranked, a crash opens on its traceback, and long names leave room", async ({
  visitor,
  server,
}) => {
  const name = `${"a_very_long_name_".repeat(9)}.py`;
  const crashes = "def agent(obs):\n  assert obs.step < 7\n  return 0";
  const command = `match ${name} hard random --games 2 --seed 1 --empty-board`;
  const page = await visitor(report(server, { [name]: crashes }, command));
  await page.setViewportSize({ width: 1024, height: 768 });
  await expect(page.locator("#standings tbody th")).toHaveText(["hard", "random", name]);
  await expect(page.locator("#crosstable tbody tr:first-child td")).toHaveText(["–", "2", "2"]);
  const overflow = (element) => element.scrollWidth - element.clientWidth;
  expect(await page.locator(".scroller").first().evaluate(overflow)).toBe(0);
  expect(await page.locator("html").evaluate(overflow)).toBe(0);

  await page.getByLabel("Which games").selectOption(name);
  await expect(page.locator("#thrown-text")).toContainText("threw away");
  await expect(page.locator("#log")).toContainText("AssertionError");
  await expect(page.locator("#command")).toHaveText(/^fourline test a_very\S+ --position \d{7,8} /);
  await expectAccessible(page);

  await page.getByLabel("Which games").selectOption("hard");
  await expect(page.getByText("hard lost none of these games.")).toBeVisible();
  await expect(page.locator("four-board")).toBeHidden();
});

test("autoplay steps through a game, and the report says where nothing is proven", async ({
  visitor,
  server,
}) => {
  const files = { "left.py": LEFTMOST };
  const page = await visitor(report(server, files, "match left.py master --games 2 --empty-board"));
  await page.getByLabel("Game", { exact: true }).selectOption("2");
  await expect(page.locator("#thrown-text")).toContainText("left.py was lost from the start");

  await page.clock.install();
  await button(page, "Autoplay").click();
  await page.clock.runFor(2500);
  await button(page, "Pause").click();
  const seen = await discs(page).count();
  expect(seen).toBeGreaterThanOrEqual(3);
  await page.clock.runFor(5000);
  await expect(discs(page)).toHaveCount(seen);
  await button(page, "Autoplay").click();
  await page.clock.runFor(60_000);
  await expect(button(page, "Autoplay")).toBeVisible();
  expect(await page.locator(".ring").count()).toBeGreaterThanOrEqual(4);

  await page.goto(report(server, files, "match left.py hard --games 1 --seed 1 --board 10x10:6"));
  await expect(page.locator("#thrown-text")).toContainText("could not prove in time");
  await expect(page.locator("#command")).toHaveText(/^fourline review \w+ --board 10x10:6$/);
});

test("a class's report has every submission, and opens each one's games", async ({
  visitor,
  server,
}) => {
  const files = {
    "class/<b>Zoë #1 100%.py": LEFTMOST,
    "class/broken.py": "import no_such_module",
    "class/notes.txt": "",
  };
  const page = await visitor(report(server, files, "grade class --against hard --games 2"));
  await expect(page.locator("#grades tbody bdi")).toHaveText(["<b>Zoë #1 100%.py", "broken.py"]);
  await expect(page.locator("#skipped")).toHaveText("notes.txt");
  await page.locator("summary.problem").click();
  await expect(page.getByText('File "broken.py", line 1')).toBeVisible();
  await page.getByText("1 of 13 ideas").click();
  await expect(page.getByText("A legal move: 6 of 6")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Zoë" }).click();
  await expect(page.locator("#thrown-text")).toContainText("100%.py threw away");
});
