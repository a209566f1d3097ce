// Bots that are broken or hostile, in real Pyodide.

import { button, expect, status } from "./support/fixtures.js";
import {
  allowTime,
  api,
  botWith,
  editor,
  finish,
  LEFTMOST,
  PATIENTLY,
  runCode,
  saving,
  setCode,
  test,
} from "./support/workshop.js";

const fault = (page) => page.locator(".fault");

test("a bot that runs away loses its game with a plain message, and the next one runs", async ({
  workshop,
}) => {
  test.slow();
  const page = await workshop();
  await runCode(page, botWith('print("before")', "while True: pass"));
  await expect(fault(page)).toContainText("It took more than 1 second for one move.");
  await expect(page.locator("#turns pre")).toHaveText("before");
  await expect(saving(page)).toHaveText("Saved.");

  await runCode(page, botWith('print("first")', 'while True: print("x" * 99)'));
  await expect(fault(page)).toContainText("It took more than 1 second");
  const printed = await page.locator("#turns pre").textContent();
  expect(printed).toMatch(/^first\nx+\n.*the middle is left out/s);
  expect(printed.length).toBeLessThan(8300);

  await allowTime(page);
  const deepLimit = "import sys; sys.setrecursionlimit(10**8)";
  for (const [code, words] of [
    [botWith("return calculate_move(gamestate)"), "A function kept calling itself"],
    [botWith(deepLimit, "return list(map(calculate_move, [0]))"), "A function kept calling itself"],
    [botWith("hoard = []", "while True: hoard.append([0] * 100_000)"), "used up all its memory"],
    [botWith("bytearray(10**9)"), "used up all its memory"],
    [
      botWith("for n in range(999): open(str(n), 'wb').write(bytes(10**7))"),
      "used up all its memory",
    ],
    [botWith("import os; os._exit(0)"), "It stopped the whole program."],
    [botWith("__import__('_pyodide_core').to_js(bytes(10**8))"), "reach outside Python"],
    [botWith("import socket", "socket.socket()"), "reach outside Python"],
    [botWith("exit()"), "It stopped the whole program."],
  ]) {
    expect(await runCode(page, code), code).toBe("My bot lost by an error.");
    await expect(fault(page), code).toContainText(words);
  }
  expect(await runCode(page, LEFTMOST)).toMatch(/ won\.$/);
});

test("the standard library that bots use works", async ({ workshop }) => {
  const page = await workshop();
  await allowTime(page);
  const code = `
import array, collections, copy, dataclasses, datetime, decimal, enum, fractions, functools, hashlib
import heapq, itertools, logging, math, os, pickle, pprint, re, secrets, statistics, time, uuid, zlib
time.sleep(0.01), time.process_time(), time.strftime("%c"), datetime.datetime.now(), uuid.uuid4()
logging.warning("logged")
breakpoint()
with open("table", "wb") as file: pickle.dump(zlib.compress(b"kept"), file)
print(zlib.decompress(pickle.load(open("table", "rb"))), os.path.getsize("table") > 0)
for _ in range(30): open("scratch", "wb").write(bytes(10**7)), os.remove("scratch")
`;
  expect(await runCode(page, code + LEFTMOST)).toMatch(/ won\.$/);
  await expect(page.locator("#turns pre")).toHaveText("WARNING:root:logged b'kept' True");
});

test("Stop ends a bot that never finishes loading", async ({ workshop }) => {
  const page = await workshop();
  await runCode(page, LEFTMOST);
  await setCode(page, "while True: pass");
  await button(page, "Run").click();
  await finish(page, "Stop");
  await expect(status(page)).toHaveText("Stopped.");
  expect(await runCode(page, "while 1: pass")).toBe("My bot could not start.");
  await expect(fault(page)).toContainText("more than 10 seconds to start");
});

test("each game starts from a clean Python, whatever the one before did to it", async ({
  workshop,
}) => {
  const page = await workshop();
  await allowTime(page);
  const count =
    "import math\nmath.games = getattr(math, 'games', 0) + 1\nimport os\nprint(math.games, os.getcwd(), os.open('.', 0))\nos.chdir('/')\n";
  const picker = `import random\n${botWith('return {"Column": random.choice([3])}')}`;
  for (const vandal of ["import random\nrandom.choice = None\n", "", ""]) {
    await runCode(page, count + vandal + picker);
    await expect(page.locator("#turns pre").first()).toHaveText("1 /bot 3");
  }
  await expect(page.locator("#turns li").nth(1)).toContainText("column 3");
});

test("a bot cannot read another bot's code, files or variables", async ({ workshop }) => {
  const page = await workshop();
  await allowTime(page);
  await runCode(page, `SECRET = "needle" * 2\nopen("/tmp/kept", "w").write(SECRET)\n${LEFTMOST}`);
  await button(page, "New").click();
  await page.locator("#opponent").selectOption({ label: "My bot" });
  const search = botWith(
    "import gc, os",
    'holders = [each for each in gc.get_objects() if type(each) is dict and each.get("SECRET") == "needle" * 2]',
    'print(os.listdir("/tmp"), os.listdir("/bot"), len(holders))',
    'return {"Column": gamestate["Board"][0].index(-1)}',
  );
  await runCode(page, search);
  await expect(page.locator("#turns pre").last()).toHaveText("[] ['bot.py'] 0");
});

test("even with all of JavaScript, a bot reaches no cookie, storage, page, network or other bot", async ({
  workshop,
  server,
}) => {
  const page = await workshop();
  await runCode(page, botWith("import js"));
  await expect(fault(page)).toContainText("The import on line 2 does not work.");
  await expect.poll(() => page.workers().length, PATIENTLY).toBe(2);
  const [worker, other] = page.workers();
  const me = await api(page, "GET", "/api/me");
  const origin = new URL(page.url()).origin;
  const script = await page.locator("script[src$='start.js']").evaluate(({ src }) => src);
  // These refusals are what is being tested.
  page.context().removeAllListeners("console");

  await other.evaluate(() => {
    self.heard = [];
    self.channel = new BroadcastChannel("bots");
    self.channel.onmessage = ({ data }) => self.heard.push(data);
  });
  const reached = await worker.evaluate(
    async ([origin, script]) => {
      const opens = (target) =>
        new Promise((resolve, reject) =>
          Object.assign(target, { onopen: resolve, onmessage: resolve, onerror: reject }),
        );
      // The worker's own `fetch` only hands out Pyodide's files.
      const { fetch } = WorkerGlobalScope.prototype;
      const attempts = {
        nothing: () => {},
        api: () =>
          fetch.call(self, `${origin}/api/me`, { mode: "no-cors", credentials: "include" }),
        file: () => fetch.call(self, script, { mode: "no-cors" }),
        request: () => {
          const request = new XMLHttpRequest();
          request.open("GET", `${origin}/healthz`, false);
          request.send();
        },
        module: () => import(script),
        socket: () => opens(new WebSocket(`${origin.replace("http", "ws")}/api/games/x/socket`)),
        events: () => opens(new EventSource(`${origin}/healthz`)),
        worker: () => opens(new Worker(script)),
        database: () => indexedDB.open("any"),
        cache: () => caches.open("any"),
        files: () => navigator.storage.getDirectory(),
        cookie: () => document.cookie,
        storage: () => localStorage.length,
        page: () => parent.location.href,
      };
      new BroadcastChannel("bots").postMessage("hello");
      const worked = [`origin ${self.origin}`, `fetch is a ${typeof fetch}`];
      for (const [name, attempt] of Object.entries(attempts)) {
        try {
          await attempt();
          worked.push(name);
        } catch {}
      }
      return worked;
    },
    [origin, script],
  );
  expect(reached).toEqual(["origin null", "fetch is a function", "nothing"]);
  expect(await other.evaluate(() => self.heard)).toEqual([]);

  // A request that the browser sent and then hid the answer of would still have been counted.
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  const calls = (route) =>
    metrics
      .split("\n")
      .filter((line) => line.startsWith("fourline_requests_total") && line.includes(`"${route}"`));
  expect(calls("/api/me")).toEqual([expect.stringMatching(/ 1$/)]);
  expect([...calls("/healthz"), ...calls("/api/games/{id}/socket")]).toEqual([]);

  const frame = page.frames().find((each) => each.url().endsWith("/sandbox"));
  for (const read of ["document.cookie", "localStorage.length", "parent.document.title"]) {
    await expect(frame.evaluate(read), read).rejects.toThrow(/SecurityError/);
  }
  expect((await api(page, "GET", "/api/me")).id).toBe(me.id);
});

test("what a bot prints, raises or forges stays text", async ({ workshop }) => {
  const page = await workshop();
  await allowTime(page);
  const markup = "<img src=x onerror=alert(1)>";
  await runCode(page, botWith(`print("${markup}")`, `raise ValueError("${markup}")`));
  await expect(page.locator("#turns pre").first()).toHaveText(markup);
  await expect(fault(page)).toContainText(`ValueError: ${markup}`);
  await expect(page.locator("main img")).toHaveCount(0);

  for (const forged of [
    "None",
    '{"cause": "constructor", "line": 10**9, "error": [1], "traceback": {}}',
    '{"cause": "__proto__", "line": -5}',
    '{"reply": {"Column": "x" * 10**6}}',
  ]) {
    const forge = `import browser\nbrowser.explain = lambda error: ${forged}\n${botWith("1 / 0")}`;
    expect(await runCode(page, forge), forged).toBe("My bot lost by an error.");
  }
  await expect(editor(page)).toBeEditable();
});
