// The match report's viewer. It is inlined in one file, after the modules that it imports.

import { sentences, t } from "../scripts/messages.js";

/**
 * @typedef {import("../scripts/board.js").Colour} Side
 * @typedef {{ colour: Side, ply: number, column: number | null, ms: number, log: string }} Step
 * @typedef {{ ply: number, was_winning: boolean, sound_columns: number[], gamestate: Record<string, any> }} Throw
 * @typedef {object} Played
 * @property {number} game
 * @property {string} red
 * @property {string} yellow
 * @property {string} opening
 * @property {string} moves
 * @property {Side | null} winner
 * @property {{ message: string } | null} forfeit
 * @property {Step[]} turns
 * @property {{ kept: (boolean | null)[], thrown: Throw | null } | null} judgement
 * @property {number[][]} winning_cells
 */

/** @param {string} id */
const part = (id) => /** @type {HTMLElement & { value: string }} */ (document.getElementById(id));

/** @type {Played[]} */
const games = JSON.parse(part("data").textContent ?? "");
const board = /** @type {import("../scripts/board.js").FourBoard} */ (
  document.querySelector("four-board")
);
let shown = games[0];
/** How many of the game's turns have been taken. */
let taken = 0;

/** @param {Played} game */
const loserOf = (game) => game.winner && game[game.winner === "red" ? "yellow" : "red"];

/** @param {Played} game */
function outcomeOf(game) {
  if (!game.winner) return t("report-draw", { red: game.red, yellow: game.yellow });
  const names = { winner: game[game.winner], loser: loserOf(game) ?? "" };
  return t(game.forfeit ? "report-forfeit" : "report-win", names);
}

/** As Python reads it, with a row of the board on each line. @param {Record<string, any>} state */
function asPython({ Board, ...rest }) {
  const rows = Board.map((/** @type {number[]} */ row) => `[${row.join(", ")}]`);
  const keys = Object.entries(rest).map(
    ([key, value]) => `"${key}": ${value === true ? "True" : JSON.stringify(value)}`,
  );
  return `{"Board": [\n  ${rows.join(",\n  ")}],\n ${keys.join(", ")}}`;
}

/** @param {Step | undefined} turn */
function describe(turn) {
  if (!turn) return t(shown.opening ? "report-opening" : "replay-empty", { moves: shown.opening });
  const [name, isLast] = [shown[turn.colour], taken === shown.turns.length];
  const cause = (isLast && shown.forfeit?.message) || "";
  if (!turn.column) return t(cause ? "report-fault" : "report-steal", { name, cause });
  const isSlip = shown.judgement?.kept[turn.ply - shown.opening.length] === false;
  const move = { number: turn.ply + 1, name, column: turn.column, ms: turn.ms.toFixed(1) };
  return sentences(t("report-move", move), isSlip && t("report-slip"));
}

/** @param {number} count */
function go(count) {
  taken = Math.max(0, Math.min(count, shown.turns.length));
  const turn = shown.turns[taken - 1];
  const moves = turn ? shown.moves.slice(0, turn.ply + (turn.column ? 1 : 0)) : shown.opening;
  board.show({ moves, winning: moves === shown.moves ? shown.winning_cells : [] });
  part("move").textContent = describe(turn);
  part("log").textContent = turn?.log || t("report-no-log");
}

function showThrown() {
  go(shown.turns.findIndex(({ ply }) => ply === shown.judgement?.thrown?.ply) + 1);
}

function showGame() {
  shown = games.find(({ game }) => `${game}` === part("games").value) ?? shown;
  const thrown = shown.judgement?.thrown;
  part("red").textContent = shown.red;
  part("yellow").textContent = shown.yellow;
  part("outcome").textContent = t("report-outcome", {
    number: shown.game,
    outcome: outcomeOf(shown),
  });
  part("thrown").hidden = !thrown;
  if (!thrown) return go(shown.turns.length);
  const anyOf = new Intl.ListFormat(document.documentElement.lang, { type: "disjunction" });
  part("thrown-text").textContent = sentences(
    t("report-thrown", {
      number: thrown.ply + 1,
      name: loserOf(shown) ?? "",
      position: thrown.was_winning ? "won" : "drawn",
    }),
    t("report-needed", {
      count: thrown.sound_columns.length,
      columns: anyOf.format(thrown.sound_columns.map(String)),
      indexes: anyOf.format(thrown.sound_columns.map((column) => `${column - 1}`)),
    }),
  );
  part("gamestate").value = asPython(thrown.gamestate);
  showThrown();
}

function listGames() {
  const loser = part("filter").value;
  const listed = games.filter((game) => !loser || loserOf(game) === loser);
  const options = listed.map(
    (game, index) => new Option(`${game.game}. ${outcomeOf(game)}`, `${game.game}`, false, !index),
  );
  part("games").replaceChildren(...options);
  showGame();
}

/** @type {[string, string, () => void][]} */
const controls = [
  ["first", "Home", () => go(0)],
  ["back", "ArrowLeft", () => go(taken - 1)],
  ["forward", "ArrowRight", () => go(taken + 1)],
  ["last", "End", () => go(shown.turns.length)],
];
for (const [id, key, step] of controls) {
  part(id).addEventListener("click", step);
  addEventListener("keydown", (event) => {
    if (event.key !== key || event.target === part("gamestate")) return;
    event.preventDefault();
    step();
  });
}
part("show-thrown").addEventListener("click", showThrown);
part("games").addEventListener("change", showGame);
part("filter").addEventListener("change", listGames);
if (shown) listGames();
