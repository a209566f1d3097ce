// Starts the given fourline binary in the working folder, fetches a game's page with all its
// assets, and plays that game against Master to the end. It then fetches the workshop's Python,
// which with --without-npm the binary must carry.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const flags = ["--listen", "127.0.0.1:0", "--database", "sqlite://games.db", "--log-level", "warn"];
flags.push("--workshop-dir", mkdtempSync("workshop-"));
const env = { ...process.env, ...(process.argv.includes("--without-npm") && { PATH: "" }) };
const server = spawn(resolve(process.argv[2]), flags, {
  env,
  stdio: ["ignore", "pipe", "inherit"],
});
const site = `${await once(server.stdout, "data")}`.match(/http:\S+/)?.[0];
/** @type {Record<string, string>} */
const headers = {};

/** @param {string} path @param {object} [body] */
async function call(path, body) {
  const method = body ? "POST" : "GET";
  const response = await fetch(site + path, { method, headers, body: JSON.stringify(body) });
  assert.equal(response.status, 200, path);
  return path.startsWith("/api/") ? response.json() : response.text();
}

try {
  headers.authorization = `Bearer ${(await call("/api/guests", {})).token}`;
  let game = await call("/api/games", { opponent: "master", colour: "red" });
  const path = `/api/games/${game.id}`;
  for (const asset of (await call(`/game/${game.id}`)).match(/\/assets\/[^"]+/g)) await call(asset);
  while (game.status === "playing") {
    const move = { type: "move", column: game.legal_columns[0], ply: game.moves.length };
    game = await call(
      ...(game.turn === "red" ? [`${path}/actions`, move] : [`${path}?after=${game.version}`]),
    );
  }
  assert.equal(game.result.winner, "yellow");

  const findPyodide = async () =>
    (await call("/workshop")).match(/\/workshop\/[\w/]+\/pyodide\//)?.[0];
  while (!(await findPyodide())) await sleep(500);
  assert.ok((await call(`${await findPyodide()}pyodide.asm.wasm`)).startsWith("\0asm"));
  console.log(`${process.argv[2]} served the game ${game.moves}`);
} finally {
  server.kill();
}
