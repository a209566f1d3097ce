// Writing, running and checking a bot, in real Pyodide.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  button,
  column,
  discs,
  expect,
  expectAccessible,
  status,
  toast,
} from "./support/fixtures.js";
import { BINARY } from "./support/server.js";
import {
  allowTime,
  botWith,
  downloaded,
  editor,
  finish,
  LEFTMOST,
  PATIENTLY,
  runCode,
  setCode,
  test,
} from "./support/workshop.js";

const step = (page) => page.locator("#step");
const lesson = (page, idea) => page.locator(`[data-idea=${idea}]`);
const fourline = (...args) =>
  JSON.parse(execFileSync(BINARY, [...args, "--time", "10000", "--json"]));

function upload(page, name, contents) {
  return page
    .locator("#file")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

test("a guest watches the starter play, and a loss opens on the move that threw it away", async ({
  workshop,
}) => {
  const page = await workshop();
  const hosts = new Set();
  page.on(
    "request",
    (request) => request.url().startsWith("http") && hosts.add(new URL(request.url()).host),
  );
  await page.reload();
  await expect(editor(page)).toContainText("def calculate_move");
  expect(await page.evaluate(() => [isSecureContext, document.body.dataset.drawnFor])).toEqual([
    false,
    "nobody",
  ]);
  await expectAccessible(page);
  await allowTime(page);

  // Red wins by force, so against Master there is always such a move.
  await page.locator("#opponent").selectOption("master");
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(step(page)).toContainText("This move lost the game.", PATIENTLY);
  await expect(status(page)).toHaveText("Master AI won.");
  const number = await discs(page).count();
  await expect(page.locator("#turns [aria-current=true]")).toContainText(
    new RegExp(`^Move ${number} · My bot · column \\d · \\d+ ms`),
  );
  await expect(page.locator("#stage .over .loss")).toHaveCount(1);
  await page.locator("#turns [aria-current=true] .given").click();
  const given = await page.locator("#arguments").textContent();
  expect(given.match(/[[,] [01](?=[,\]])/g) ?? []).toHaveLength(number - 1);
  await expectAccessible(page);

  await finish(page, "Match");
  await expect(page.locator("#score")).toHaveText(
    /^Against Master AI: won 0, drawn \d, lost \d+\.$/,
  );
  await expect(page.locator("#games button")).toHaveCount(20);
  await expect(step(page)).toContainText(
    /This move lost the game. With perfect play, column [\d, or]+ draws./,
  );
  await button(page, "Dark theme").click();
  await expectAccessible(page);
  expect([...hosts]).toEqual([new URL(page.url()).host]);

  // All of it is in sight on a school laptop.
  for (const part of ["#run", "#stop", "#editor", "#stage four-board", "#games", "#output"]) {
    await expect(page.locator(part), part).toBeInViewport({ ratio: 0.99 });
  }
});

test("the hints turn the steps green, and the download does the same on the command line", async ({
  workshop,
  server,
}) => {
  test.slow();
  const page = await workshop();
  await allowTime(page);
  const file = join(server.folder, "bot.py");
  async function addHint(idea) {
    for (const name of ["Hint", "Show me code"])
      await lesson(page, idea).getByText(name, { exact: true }).click();
    await lesson(page, idea).getByRole("button", { name: "Add it to my bot" }).click();
    await expect(page.locator("#checked")).toHaveText("The code has changed. Check it again.");
  }

  for (const idea of ["never_under_a_threat", "two_threats", "magic_seven", "win_in_3"]) {
    await finish(page, "Check my bot");
    await expect(lesson(page, idea)).toHaveAttribute("data-state", "failed");
    await expect(lesson(page, idea).locator("four-board")).toBeVisible();

    // The command finds the same ideas, and the same first miss with the same column.
    writeFileSync(file, await downloaded(page));
    const { ideas } = fourline("test", file);
    const states = await page
      .locator("[data-idea]:not([data-idea=beat_normal])")
      .evaluateAll((items) => items.map((item) => item.dataset.state === "passed"));
    expect(states).toEqual(ideas.map(({ passed }) => passed));
    const miss = ideas.find(({ passed }) => !passed).first_failure;
    await expect(step(page)).toContainText(
      `Move ${miss.moves.length + 1}: My bot, column ${miss.column - 1}.`,
    );

    if (idea === "never_under_a_threat")
      await expect(step(page)).toContainText("The opponent then wins");
    await addHint(idea);
  }
  await finish(page, "Check my bot");
  await page.reload();
  await expect(page.locator("#checked")).toHaveText("Next step: Beat Normal.");
  await addHint("beat_normal");
  await finish(page, "Play a match against Normal");
  const [won, , lost] = (await page.locator("#score").textContent()).match(/\d+/g).map(Number);
  await expect(lesson(page, "beat_normal")).toHaveAttribute(
    "data-state",
    won > lost ? "passed" : "failed",
  );

  // Twenty games are too few to rely on.
  writeFileSync(file, await downloaded(page));
  const [bot] = fourline("match", file, "normal", "--games", "100", "--seed", "1").players;
  expect(bot.wins).toBeGreaterThan(bot.losses);
});

test("an error shows its traceback and advice, and marks its line", async ({ workshop }) => {
  const page = await workshop();
  await allowTime(page);
  const fault = page.locator(".fault");
  await runCode(
    page,
    `def helper(board):\n    return board[9]\n\n${botWith('return helper(gamestate["Board"])')}`,
  );
  await expect(fault.locator("pre")).toHaveText(
    /^Traceback.*\n {2}File "\/bot\/bot.py", line 5, in calculate_move\n.*line 2, in helper.*IndexError/s,
  );
  await expect(page.locator("#editor .error")).toHaveText("    return board[9]");
  await expectAccessible(page);

  for (const [code, words, marked] of [
    [
      "x = 1\ndef calculate_move(gamestate)\n    pass",
      "missing colon",
      "def calculate_move(gamestate)",
    ],
    [botWith("x = 1", "  y = 2"), "must line up", "y = 2"],
    [`import numpy\n${LEFTMOST}`, "no numpy or other packages", "import numpy"],
    [botWith('input("Column?")'), "Nobody can answer input()", 'input("Column?")'],
    ["def calculate_moves(gamestate): pass", "Is calculate_moves meant to be it?"],
    ["print(“hi”)", "such as a curly quote", "print(“hi”)"],
    [botWith("pass"), "It returned nothing."],
    [botWith("return 3"), 'A move looks like {"Column": 3}'],
    [botWith('return {"Column": 7}'), "but the columns go from 0 to 6"],
  ]) {
    await runCode(page, code);
    await expect(fault, code).toContainText(words);
    await expect(fault, code).not.toContainText(/micropip|host\.py|browser\.py/);
    await expect(page.locator("#editor .error"), code).toHaveText(marked ? [marked] : []);
  }
});

test("a bot plays its author, another bot and an earlier version, on any preset", async ({
  workshop,
}) => {
  const page = await workshop();
  await allowTime(page);
  await setCode(page, botWith('return {"Column": 0}'));
  await page.locator("#opponent").selectOption("person");
  await button(page, "Run").click();
  for (const count of [1, 3, 5]) {
    await expect(discs(page)).toHaveCount(count, PATIENTLY);
    await column(page, 0).click();
  }
  await expect(step(page)).toContainText("which is full");
  await button(page, "Match").click();
  await expect(status(page)).toContainText("A match is 20 games between programs.");

  await setCode(page, botWith('return {"Column": 5}'));
  await page.locator("#shape").selectOption("10x8:5");
  await page.locator("#opponent").selectOption("versions");
  await button(page, "Play against it").last().click();
  await expect(page.locator("#stop")).toHaveAttribute("aria-disabled", "true", PATIENTLY);
  await button(page, "Last position").click();
  await expect(status(page)).toHaveText("My bot won.");
  await expect(discs(page)).toHaveCount(9);
  await expect(page.locator("#turns li").nth(1)).toContainText("Move 2 · Version 1 · column 0");
});

test("uploads run in the older and ConnectX conventions, however they were saved", async ({
  workshop,
}) => {
  const page = await workshop();
  await allowTime(page);
  await page.locator("#opponent").selectOption("person");
  const older =
    'def calculateMove(gameState):\r\n\tprint("é", gameState["Board"][-1][:2])\r\n\treturn {"Column": 0}\r\n';
  const agent =
    'def agent(obs, config):\n    print("é", obs.board[35:37], config.inarow)\n    return 0\n';
  for (const [name, contents, printed] of [
    ["older.py", Buffer.from(`\ufeff${older}`, "utf16le"), "é [0, 1]"],
    ["older.py.txt", Buffer.from(`# coding: latin-1\n${older}`, "latin1"), "é [0, 1]"],
    ["Kaggle agent.PY", `\ufeff${agent}`, "é [1, 2] 4"],
  ]) {
    const count = await page.locator("#bot option").count();
    await upload(page, name, contents);
    await expect(page.locator("#bot :checked")).toHaveText(/^(older|older 2|Kaggle agent)$/);
    if (name !== "older.py") await expect(page.locator("#bot option")).toHaveCount(count + 1);
    await button(page, "Run").click();
    await expect(discs(page)).toHaveCount(1, PATIENTLY);
    await column(page, 1).click();
    await expect(page.locator("#turns pre").nth(1)).toHaveText(printed);
  }
  await page.locator("#shape").selectOption("octagon");
  await finish(page, "Run");
  await expect(step(page)).toContainText("only on rectangles");

  for (const [name, contents, words] of [
    ["bot.ipynb", "{}", "not a plain Python file"],
    [
      "picture.py",
      readFileSync(new URL("../docs/pictures/game.png", import.meta.url)).subarray(0, 999),
      "not a plain Python file",
    ],
    ["empty.py", "", "is empty"],
    ["long.py", "#".repeat(100_001), "at most 100 KB"],
  ]) {
    await upload(page, name, contents);
    await expect(toast(page)).toContainText(words);
  }
  await expect(page.locator("#bot option")).toHaveCount(3);
});

test("the editor indents, takes a hint copied over plain HTTP, and the keyboard can leave it", async ({
  workshop,
}) => {
  const page = await workshop();
  await setCode(page, "def f():");
  await page.keyboard.type("\nif x:\ny");
  await page.keyboard.press("Enter");
  await lesson(page, "two_threats").evaluate((item) => {
    for (const part of item.querySelectorAll("details")) part.open = true;
  });
  await button(page, "Copy the code").click();
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+v");
  await page.keyboard.press("Tab");
  await page.keyboard.type("c");
  const hint = await lesson(page, "two_threats").locator("pre").textContent();
  expect(await downloaded(page)).toBe(`def f():\n    if x:\n        y\n${hint}    c`);
  await expect(page.locator("#editor .tok-keyword").first()).toHaveText("def");
  await editor(page).focus();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(editor(page)).not.toBeFocused();
});

test("without npm the page says what to do, and the rest of the site works", async ({
  visitor,
  server,
}) => {
  await server.kill();
  server.env = { PATH: server.folder, FOURLINE_WORKSHOP_DIR: server.folder };
  await server.start();
  const page = await visitor("/workshop");
  await expect(page.locator("main")).toContainText("needs to install Node.js on the server");
  await expectAccessible(page);
  await page.goto("/");
  await expect(button(page, /^Play the AI/)).toBeVisible();
});

test("a bot that sets itself up on its first turn is told how to get one", async ({ workshop }) => {
  const page = await workshop();
  await allowTime(page);
  const setUp = 'if str(gamestate["Board"]).count("-1") >= 41: persistent_data["ready"] = 1';
  const move = 'return {"Column": gamestate["Board"][0].index(-persistent_data["ready"])}';
  await setCode(page, botWith(setUp, move));
  await finish(page, "Check my bot");
  await expect(step(page)).toContainText("choose “The empty board” under Options");

  // Looking at the miss ends a game that is under way, which could not go on unseen.
  await setCode(page, LEFTMOST);
  await finish(page, "Check my bot");
  await page.locator("#opponent").selectOption("person");
  await button(page, "Run").click();
  await expect(status(page)).toContainText("Your turn.");
  await page.keyboard.press("6");
  await expect(step(page)).toContainText("Move 3");
  await finish(page, "Show what it missed");

  await setCode(page, botWith(setUp, move));
  await button(page, "Options").click();
  await page.locator("#starts").selectOption("empty");
  await page.locator("#options .close").click();
  await finish(page, "Check my bot");
  await expect(lesson(page, "legal_move")).toHaveAttribute("data-state", "passed");
  await page.locator("#shape").selectOption("9x7");
  await expect(lesson(page, "legal_move")).toHaveAttribute("data-state", "unasked");
});
