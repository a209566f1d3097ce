// The game page: ties the match to the board, the words and the keys.

import { pushAddress } from "../address.js";
import { colourAt, FourBoard } from "../board.js";
import { find, setMessage, setText, sleep, toast } from "../dom.js";
import { playByNumber, stepper } from "../keys.js";
import { t } from "../messages.js";
import { playSound } from "../sound.js";
import { announce, announceChanges } from "./announcements.js";
import { runClock } from "./clock.js";
import { SETTLING_MS, showControls } from "./controls.js";
import { offerCoach, offerHints } from "./help.js";
import { Match } from "./match.js";
import { showReactions } from "./reactions.js";
import { showSeat } from "./seats.js";
import { connectionText, isYou, nameOf, replayText, statusText } from "./words.js";

/** How long a game's end is shown before an event's next game opens. */
const RESULT_MS = 2500;
const RETRY_MS = 2000;

const [stage, board] = [find("#stage"), find("#stage four-board", FourBoard)];
const match = new Match(JSON.parse(stage.dataset.game ?? ""));

/** How many moves the replay shows, or null for the game as it stands. @type {number | null} */
let replayPly = null;
/** Whether the visitor saw the game being played, and has not looked back through it since. */
let isFollowingLive = match.game.status !== "finished";
/** The board takes the place of the invite's buttons, so it ignores taps for a moment. */
let isSettling = false;
let before = match.game;
let isAwaitingGame = false;

function draw() {
  const [{ game }, hint] = [match, currentHint()];
  const isFinished = game.status === "finished";
  if (!isFinished) replayPly = null;
  board.show(
    coachView() ?? {
      moves: match.moves.slice(0, replayPly ?? undefined),
      winning: replayPly === null ? game.winning_cells : [],
      playable: match.isMyTurn && !isSettling ? game.legal_columns : [],
      notes: hint ? [hint.note] : [],
    },
  );
  stage.classList.toggle("unsent", match.isMoveLate);
  find(".panel").classList.toggle("finished", isFinished);
  drawMoveList();
  greyOut(replayPly ?? game.moves.length, game.moves.length);
  const status = replayPly === null ? statusText(match) : replayText(match, board.discs());
  setMessage(find("#status"), hint?.text ?? status);
  setText(find("#reconnecting"), connectionText(match));
  if (game.players.red && game.players.yellow) {
    const names = { red: nameOf(match, "red"), yellow: nameOf(match, "yellow") };
    setText(find("h1"), t("game-title", names));
  }
  const isMyTurn = match.isMyTurn && isYou(match, game.turn);
  document.title = `${isMyTurn ? `● ${t("game-tab-your-turn")}` : find("h1").textContent} · Fourline`;
}

function drawMoveList() {
  const list = find("#moves");
  while (list.children.length > match.moves.length) list.lastChild?.remove();
  [...match.moves].forEach((symbol, ply) => {
    const item = list.children[ply] ?? list.appendChild(document.createElement("li"));
    setText(item, `${Number.parseInt(symbol, 13)}`);
    item.className = colourAt(ply);
    item.setAttribute("aria-current", `${ply + 1 === (replayPly ?? match.moves.length)}`);
  });
  if (replayPly === null) list.scrollTop = list.scrollHeight;
}

function onChange() {
  const { game, seat } = match;
  if (game.id !== before.id) pushAddress(`/game/${game.id}`);
  awaitEventGame();
  if (game.status === "playing" && before.status === "waiting") {
    isSettling = true;
    setTimeout(() => {
      isSettling = false;
      draw();
      if (seat) board.focus();
    }, SETTLING_MS);
  }
  isFollowingLive ||= game.status === "playing";
  if (game.rematch && !before.rematch && (seat || isFollowingLive)) openRematch();
  before = game;
  draw();
}

/** The next game is played on this same page, because Safari lets each new page make no sound. @param {string} id */
async function openGame(id) {
  const isFollowing = await match.goOnTo(id).catch(() => false);
  if (!isFollowing) location.assign(`/game/${id}`);
}

const openRematch = () => openGame(match.game.rematch ?? "");

/** A player follows the event only between games, which halves a room's open connections. */
async function awaitEventGame() {
  const { event, status } = match.game;
  if (!event || isAwaitingGame || (match.seat && status === "playing")) return;
  isAwaitingGame = true;
  const resultSeen = sleep(match.seat ? RESULT_MS : 0);
  const id = await (await import("../next-game.js")).nextGameIn(event);
  if (!id) {
    if (match.seat && isFollowingLive && match.game.event) toast(t("game-event-over"));
    return;
  }
  const hideNotice = toast(t("game-next-opens"));
  await resultSeen;
  hideNotice();
  await openGame(id);
  isAwaitingGame = false;
}

/** @param {number} ply */
function replay(ply) {
  const { moves, status } = match.game;
  if (status !== "finished") return;
  replayPly = ply >= moves.length ? null : Math.max(0, ply);
  isFollowingLive = false;
  draw();
  announce(replayText(match, board.discs()));
}

const greyOut = stepper(
  (by) => replay((replayPly ?? match.moves.length) + by),
  () => match.game.status === "finished",
);
const currentHint = offerHints(match, () => {
  draw();
  announce(currentHint()?.text ?? "");
});
const coachView = offerCoach(match, board, draw);
find("#moves").addEventListener("click", ({ target }) => {
  const ply = [...find("#moves").children].indexOf(/** @type {Element} */ (target));
  if (ply >= 0) replay(ply + 1);
});

addEventListener("keydown", ({ key, defaultPrevented }) => {
  const isArrow = key === "ArrowLeft" || key === "ArrowRight";
  if (isArrow && !defaultPrevented && document.activeElement === document.body) board.focus();
});
new ResizeObserver(() => {
  stage.style.setProperty("--stage-height", `${stage.clientHeight}px`);
}).observe(stage);
playByNumber(board);
board.onChoose((column) => match.move(column));
board.addEventListener("land", () => playSound("drop"));
board.addEventListener("refuse", () => {
  if (match.isMoveLate || (match.isSameDevice && match.hasUnconfirmedMove))
    toast(t("game-wait-for-move"));
});
match.addEventListener("change", onChange);
board.enablePlay();
draw();
showSeat(match, "red");
showSeat(match, "yellow");
if (match.game.status === "waiting") {
  import("./invite.js").then(
    ({ showInvite }) => showInvite(match),
    // A browser does not try a failed import again in the same document.
    () => sleep(RETRY_MS).then(() => location.reload()),
  );
}
showControls(match, openRematch);
announceChanges(match, board);
if (match.isOnline) {
  showReactions(match);
  runClock(match);
}
awaitEventGame();
