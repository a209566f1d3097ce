// The game page: ties the match to the board, the words, the sounds and the keys.

import { colourAt, FourBoard } from "../board.js";
import { find, setText } from "../dom.js";
import { playByNumber, stepper } from "../keys.js";
import { playSound } from "../sound.js";
import { runClock } from "./clock.js";
import { showControls } from "./controls.js";
import { offerHints } from "./hint.js";
import { showInvite } from "./invite.js";
import { Match } from "./match.js";
import { showReactions } from "./reactions.js";
import { showSeat } from "./seats.js";
import { isYou, moveText, nameOf, statusText } from "./words.js";

const board = find("#stage four-board", FourBoard);
const match = new Match(JSON.parse(find("#stage").dataset.game ?? ""));

/** How many moves the replay shows, or null for the game as it stands. @type {number | null} */
let replayPly = null;
let seen = { game: match.game, moves: match.moves, status: statusText(match) };

/** @param {string} text */
function announce(text) {
  const announcer = find("#announcer");
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (announcer.children.length > 3) announcer.firstChild?.remove();
}

function draw() {
  const [{ game }, hint] = [match, currentHint()];
  if (game.status !== "finished") replayPly = null;
  board.show({
    moves: match.moves.slice(0, replayPly ?? undefined),
    winning: replayPly === null ? game.winning_cells : [],
    playable: match.isMyTurn ? game.legal_columns : [],
    notes: hint ? [hint.note] : [],
  });
  drawMoveList();
  find("#replay").hidden = game.status !== "finished";
  greyOut(replayPly ?? game.moves.length, game.moves.length);
  setText(find("#status"), hint?.text ?? statusText(match));
  setText(find("#reconnecting"), match.isConnected ? "" : "Reconnecting…");
  if (game.players.red && game.players.yellow) {
    setText(find("h1"), `${nameOf(match, "red")} against ${nameOf(match, "yellow")}`);
  }
  const isMyTurn = match.isMyTurn && isYou(match, game.turn);
  document.title = `${isMyTurn ? "● Your turn" : find("h1").textContent} · Fourline`;
}

function drawMoveList() {
  const list = find("#moves");
  while (list.children.length > match.moves.length) list.lastChild?.remove();
  [...match.moves].forEach((symbol, ply) => {
    const item = list.children[ply] ?? list.appendChild(document.createElement("li"));
    setText(item, `${Number.parseInt(symbol, 13)}`);
    item.className = colourAt(ply);
    item.ariaCurrent = `${ply + 1 === (replayPly ?? match.moves.length)}`;
  });
}

/** Says and sounds what has happened since the last change. */
function react() {
  const [{ game, moves }, before, status] = [match, seen.game, statusText(match)];
  const news = board
    .discs(moves)
    .slice(seen.moves.length)
    .map((disc) => moveText(match, disc));
  if (moves.length < seen.moves.length) news.push("Taken back.");
  if (news.length > 0 || status !== seen.status) announce([...news, status].join(" "));
  seen = { game, moves, status };

  if (game.status === "playing" && before.status === "waiting") {
    playSound("start");
    if (match.seat) board.focus();
  } else if (game.result && !before.result) {
    const { winner } = game.result;
    const hasLost = match.seat !== null && game.mode !== "local" && winner !== match.seat;
    playSound(winner ? (hasLost ? "loss" : "win") : "draw");
  } else if (
    (game.draw_offer && !before.draw_offer) ||
    (game.rematch_offer && !before.rematch_offer)
  ) {
    playSound("notice");
  }
  if (game.rematch && !before.rematch) location.assign(`/game/${game.rematch}`);
}

/** @param {number} ply */
function replay(ply) {
  const { moves, status } = match.game;
  if (status !== "finished") return;
  replayPly = ply >= moves.length ? null : Math.max(0, ply);
  draw();
  const last = board.discs().at(-1);
  announce(last ? `Move ${board.discs().length}. ${moveText(match, last)}` : "The empty board.");
}

const greyOut = stepper(
  (by) => replay((replayPly ?? match.moves.length) + by),
  () => match.game.status === "finished",
);
const currentHint = offerHints(match, () => {
  draw();
  announce(currentHint()?.text ?? "");
});
find("#moves").addEventListener("click", ({ target }) => {
  const ply = [...find("#moves").children].indexOf(/** @type {Element} */ (target));
  if (ply >= 0) replay(ply + 1);
});

addEventListener("keydown", ({ key, defaultPrevented }) => {
  const isArrow = key === "ArrowLeft" || key === "ArrowRight";
  if (isArrow && !defaultPrevented && document.activeElement === document.body) board.focus();
});
playByNumber(board);
board.onChoose((column) => match.move(column));
board.addEventListener("land", () => playSound("drop"));
match.addEventListener("change", draw);
board.enablePlay();
draw();
showSeat(match, "red", announce);
showSeat(match, "yellow", announce);
showInvite(match);
showControls(match);
showReactions(match, announce);
runClock(match, announce);
match.addEventListener("change", react);
