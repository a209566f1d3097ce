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
 * @property {{ kept: (boolean | null)[], thrown: Throw | null, unproven_ply: number | null } | null} judgement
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
/** The timer of autoplay, while that runs. */
let autoplay = 0;
const AUTOPLAY_STEP_MS = 700;

/** @param {Played} game */
const loserOf = (game) => game.winner && game[game.winner === "red" ? "yellow" : "red"];

/** Keeps both ends, where names differ, and leaves room for the rest. @param {string} name */
function shorten(name) {
  const letters = [...name];
  return letters.length > 18 ? [...letters.slice(0, 11), "…", ...letters.slice(-6)].join("") : name;
}

/** @param {Played} game */
function outcomeOf(game, write = (/** @type {string} */ name) => name) {
  if (!game.winner) return t("report-draw", { red: write(game.red), yellow: write(game.yellow) });
  const names = { winner: write(game[game.winner]), loser: write(loserOf(game) ?? "") };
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
  // A traceback comes last.
  part("log").scrollTop = turn?.column ? 0 : part("log").scrollHeight;
}

function pause() {
  clearInterval(autoplay);
  autoplay = 0;
  part("autoplay").textContent = t("report-autoplay");
}

/** It starts again from the opening if the game is at its end. */
function play() {
  go(taken < shown.turns.length ? taken + 1 : 0);
  part("autoplay").textContent = t("report-pause");
  autoplay = setInterval(() => {
    go(taken + 1);
    if (taken === shown.turns.length) pause();
  }, AUTOPLAY_STEP_MS);
}

/** @param {number} count */
function jump(count) {
  pause();
  go(count);
}

/** The move that lost the game, or else the last one that may have. */
const suspectPly = () => shown.judgement?.thrown?.ply ?? shown.judgement?.unproven_ply ?? null;

function showSuspect() {
  jump(shown.turns.findIndex(({ ply, column }) => column && ply === suspectPly()) + 1);
}

/** @param {Throw} thrown @param {string} name */
function describeThrow({ ply, was_winning, sound_columns }, name) {
  const anyOf = new Intl.ListFormat(document.documentElement.lang, { type: "disjunction" });
  return sentences(
    t("report-thrown", { number: ply + 1, name, position: was_winning ? "won" : "drawn" }),
    t("report-needed", {
      count: sound_columns.length,
      columns: anyOf.format(sound_columns.map(String)),
      indexes: anyOf.format(sound_columns.map((column) => `${column - 1}`)),
    }),
  );
}

/** What is known of why the game was lost, and the command that looks closer. */
function explainLoss() {
  const [name, { judgement, moves }, ply] = [loserOf(shown), shown, suspectPly()];
  if (!name) return { text: "" };
  const quoted = /^[\w./:-]+$/.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`;
  const test = (/** @type {string} */ start) => `test ${quoted} --position ${start || "-"}`;
  const thrown = judgement?.thrown ? describeThrow(judgement.thrown, name) : null;
  if (shown.forfeit) return { text: sentences(thrown, t("report-retry")), command: test(moves) };
  if (thrown) return { text: thrown, command: test(moves.slice(0, ply ?? 0)) };
  if (!judgement) return { text: t("report-not-judged"), command: `review ${moves}` };
  if (ply === null) return { text: t("report-lost-from-start", { name }) };
  return { text: t("report-unproven", { number: ply + 1, name }), command: `review ${moves}` };
}

function showGame() {
  shown = games.find(({ game }) => `${game}` === part("games").value) ?? shown;
  const [thrown, { text, command }] = [shown.judgement?.thrown, explainLoss()];
  part("red").textContent = shorten(shown.red);
  part("yellow").textContent = shorten(shown.yellow);
  part("outcome").textContent = t("report-outcome", {
    number: shown.game,
    outcome: outcomeOf(shown),
  });
  part("thrown").hidden = !text;
  part("thrown-text").textContent = text;
  part("command").hidden = !command;
  part("command").textContent = `fourline ${command} --board ${part("command").dataset.board}`;
  part("show-thrown").hidden = suspectPly() === null;
  part("gamestate-field").hidden = !thrown || Boolean(shown.forfeit);
  part("gamestate").value = thrown ? asPython(thrown.gamestate) : "";
  if (shown.forfeit || suspectPly() === null) jump(shown.turns.length);
  else showSuspect();
}

function listGames() {
  const loser = part("filter").value;
  const listed = games.filter((game) => !loser || loserOf(game) === loser);
  // The first bot is the one being measured, so its first loss is the place to start.
  const first = listed.find((game) => loserOf(game) === part("games").dataset.bot) ?? listed[0];
  const options = listed.map(
    (game) =>
      new Option(
        `${game.game}. ${outcomeOf(game, shorten)}`,
        `${game.game}`,
        false,
        game === first,
      ),
  );
  part("games").replaceChildren(...options);
  for (const id of ["games", "pane-board", "pane-details"]) part(id).hidden = !listed.length;
  part("no-games").textContent = listed.length ? "" : t("report-no-games", { name: loser });
  if (listed.length) showGame();
  else pause();
}

/** @type {[string, string, () => void][]} */
const controls = [
  ["first", "Home", () => jump(0)],
  ["back", "ArrowLeft", () => jump(taken - 1)],
  ["forward", "ArrowRight", () => jump(taken + 1)],
  ["last", "End", () => jump(shown.turns.length)],
];
for (const [id, key, step] of controls) {
  part(id).addEventListener("click", step);
  addEventListener("keydown", (event) => {
    const isInText =
      event.target instanceof Element && event.target.matches("textarea, pre, .scroller");
    if (event.key !== key || isInText) return;
    event.preventDefault();
    step();
  });
}
part("show-thrown").addEventListener("click", showSuspect);
part("autoplay").addEventListener("click", () => (autoplay ? pause() : play()));
part("games").addEventListener("change", showGame);
part("filter").addEventListener("change", listGames);
if (shown) listGames();
