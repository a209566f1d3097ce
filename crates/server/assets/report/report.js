// The match report's viewer. It is inlined in one file, so it can import nothing.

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
  if (!game.winner) return `${game.red} and ${game.yellow} draw`;
  return game.forfeit ? `${loserOf(game)} forfeits` : `${game[game.winner]} beats ${loserOf(game)}`;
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
  if (!turn) return shown.opening ? `The opening: ${shown.opening}` : "The empty board";
  const [name, isLast] = [shown[turn.colour], taken === shown.turns.length];
  if (!turn.column) return `${name}: ${(isLast && shown.forfeit?.message) || "it steals the disc"}`;
  const isSlip = shown.judgement?.kept[turn.ply - shown.opening.length] === false;
  const verdict = isSlip ? " That gives away the result." : "";
  return `Move ${turn.ply + 1}: ${name} plays column ${turn.column} in ${turn.ms.toFixed(1)} ms.${verdict}`;
}

/** @param {number} count */
function go(count) {
  taken = Math.max(0, Math.min(count, shown.turns.length));
  const turn = shown.turns[taken - 1];
  const moves = turn ? shown.moves.slice(0, turn.ply + (turn.column ? 1 : 0)) : shown.opening;
  board.show({ moves, winning: moves === shown.moves ? shown.winning_cells : [] });
  part("move").textContent = describe(turn);
  part("log").textContent = turn?.log || "Nothing was printed.";
}

function showThrown() {
  go(shown.turns.findIndex(({ ply }) => ply === shown.judgement?.thrown?.ply) + 1);
}

function showGame() {
  shown = games.find(({ game }) => `${game}` === part("games").value) ?? shown;
  const thrown = shown.judgement?.thrown;
  part("red").textContent = shown.red;
  part("yellow").textContent = shown.yellow;
  part("outcome").textContent = `Game ${shown.game}: ${outcomeOf(shown)}`;
  part("thrown").hidden = !thrown;
  if (!thrown) return go(shown.turns.length);
  const [was, sound] = [thrown.was_winning ? "won" : "drawn", thrown.sound_columns];
  part("thrown-text").textContent =
    `With move ${thrown.ply + 1}, ${loserOf(shown)} threw away a ${was} game. It needed column ` +
    `${sound.join(" or ")}, which a bot counts as ${sound.map((column) => column - 1).join(" or ")}.`;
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
