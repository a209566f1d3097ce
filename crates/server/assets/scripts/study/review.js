// The review of a stored or pasted game, from one side's point of view.

import { replaceAddress } from "../address.js";
import { colourAt, FourBoard } from "../board.js";
import { find, setText, toast } from "../dom.js";
import { stepper } from "../keys.js";
import { lineStep, moveView } from "../lesson/views.js";
import { ideaHeading, lessonTexts, verdictName } from "../lesson/words.js";
import { t } from "../messages.js";
import { requestAsPlayer } from "../player.js";
import { drawLists, onChooseMove } from "./review-lists.js";
import { losingSide, standingIn, storyOf } from "./review-words.js";
import { follow } from "./stream.js";

/**
 * @typedef {import("../api.js").Colour} Colour
 * @typedef {import("../../../types/api.js").Review} Review
 * @typedef {import("../lesson/views.js").LineName} LineName
 */

const board = find("four-board", FourBoard);
const { source = "", shape = "", event } = find("#review").dataset;
const viewer = /** @type {Colour | undefined} */ (find("#review").dataset.viewer);
/** @type {import("../api.js").Game["result"]} */
const result = JSON.parse(find("#review").dataset.result ?? "");
const moves = board.getAttribute("moves") ?? "";
const isOver = result?.reason === "line" || result?.reason === "full";
const winning = JSON.parse(board.getAttribute("winning") ?? "[]");

/** @type {Review | undefined} */
let review;
/** Whose errors the page is about. */
let side = viewer;
/** The address keeps what is shown, so that a reload, a sign-in or a link comes back to it. */
const [, linkedPly, linkedLine, linkedStep] =
  location.hash.match(/^#move-(\d+)(?:-(line|better_line)-([1-9]\d*))?$/) ?? [];
let ply = Math.min(Number(linkedPly ?? moves.length), moves.length);
let hasStepped = linkedPly !== undefined;
/** Where the board is in one of that move's lines, or null while it shows the game. @type {{ name: LineName, step: number } | null} */
let branch = linkedLine
  ? { name: /** @type {LineName} */ (linkedLine), step: Number(linkedStep) }
  : null;
let problem = "";

/** Whether the move that is shown came with the game, so that neither player made it. */
const isGiven = () => ply <= (review?.start_ply ?? 0);
const story = () => (review?.done && side ? storyOf(review, result, side, side === viewer) : null);

/** The move that is shown. One that is only a little worse than the best needs no lesson. */
function shownMove() {
  if (!review || isGiven()) return undefined;
  const [move, isMinor] = [review.moves[ply - 1], standingIn(review, ply) === "good"];
  return isMinor ? { ...move, explanation: null, line: null, better_line: null } : move;
}

/** The discs before the move that Retry offers again. A player is never given the other side's. */
function retryPly() {
  const isTurnOf = (/** @type {number} */ discs) => !viewer || colourAt(discs) === viewer;
  const wasCutShort = result?.reason === "resignation" || result?.reason === "timeout";
  if (wasCutShort && ply === moves.length && viewer === colourAt(ply)) return ply;
  const [first, shown] = [review?.start_ply ?? 0, ply - 1];
  const own = isTurnOf(shown) ? shown : shown - 1;
  return Math.max(own, isTurnOf(first) ? first : first + 1);
}

/** @param {Record<"move" | "verdict" | "idea" | "comment" | "advice", string>} texts */
function say(texts) {
  for (const [id, text] of Object.entries(texts)) setText(find(`#${id}`), text);
}

function drawMove() {
  const [move, shown] = [shownMove(), moves.slice(0, ply)];
  const view = move ? moveView(board, shown, move) : { moves: shown };
  board.show({ ...view, winning: ply === moves.length ? winning : [] });
  const judged = move && (review?.done || move.score !== null || move.estimate) ? move : undefined;
  const wait = ply === 0 || problem ? "" : t(isGiven() ? "review-given" : "analysis-thinking");
  const { played, better } = judged ? lessonTexts(judged, ply - 1) : { played: wait, better: "" };
  const standing = judged && review ? standingIn(review, ply) : "";
  const column = Number.parseInt(moves[ply - 1], 13);
  const heading = { number: ply, colour: colourAt(ply - 1), column };
  say({
    move: ply ? t("review-move", heading) : t("replay-empty"),
    verdict: standing && verdictName(standing),
    idea: judged ? ideaHeading(judged, ply - 1) : "",
    comment: played,
    advice: better,
  });
  find("#verdict").className = `verdict ${standing}`;
  greyOut(ply, moves.length);
  return shown;
}

/** @param {Review["moves"][0]} move @param {NonNullable<typeof branch>} branch */
function drawBranch(move, { name, step }) {
  const { view, text } = lineStep(board, moves.slice(0, ply), move, name, step);
  const total = move[name]?.moves.length ?? 0;
  board.show(view);
  const heading = t("line-heading", { line: name, number: ply, step, total });
  say({ move: heading, verdict: "", idea: "", comment: text, advice: "" });
  greyOut(step, total);
  return view.moves;
}

/** @param {string} group @param {string} value */
const choice = (group, value) => find(`[name=${group}][value=${value}]`, HTMLInputElement);

function draw() {
  const move = shownMove();
  const hasStep = branch && branch.step <= (move?.[branch.name]?.moves.length ?? 0);
  if (!hasStep && review?.done) branch = null;
  const shown = move && branch && hasStep ? drawBranch(move, branch) : drawMove();
  if (hasStepped) replaceAddress(`#move-${ply}${branch ? `-${branch.name}-${branch.step}` : ""}`);
  for (const name of /** @type {const} */ (["line", "better_line"])) {
    choice("line", name).disabled = !move?.[name];
  }
  choice("line", branch?.name ?? "game").checked = true;
  if (side) choice("side", side).checked = true;

  setText(find("#summary"), problem || story()?.text || t("review-working"));
  setText(find("#retry"), t("review-retry", { number: retryPly() + 1 }));
  find("#retry").classList.toggle("vacant", retryPly() >= moves.length + (isOver ? 0 : 1));
  const query = new URLSearchParams({ board: shape, moves: shown });
  find("#analyse").setAttribute("href", `/analysis?${query}`);
  if (review) drawLists(review, side ?? "red", ply);
}

/** @param {number} to */
function go(to) {
  ply = Math.max(0, Math.min(to, moves.length));
  [branch, hasStepped] = [null, true];
  draw();
}

/** In a line, a step back from its first move leads to the game again. @param {number} by */
function step(by) {
  if (!branch) return go(ply + by);
  const length = shownMove()?.[branch.name]?.moves.length ?? 0;
  const to = Math.min(branch.step + by, length);
  branch = to > 0 ? { ...branch, step: to } : null;
  draw();
}

async function retry() {
  const [button, before] = [find("#retry"), moves.slice(0, retryPly())];
  if (button.getAttribute("aria-disabled") === "true") return;
  button.setAttribute("aria-disabled", "true");
  try {
    const colour = colourAt(before.length);
    const game = { opponent: "master", board: shape, moves: before, colour };
    location.assign(`/game/${(await requestAsPlayer("POST", "/api/games", game)).id}`);
  } catch (error) {
    toast(error);
    button.setAttribute("aria-disabled", "false");
  }
}

/** @param {Review} news */
function receive(news) {
  [review, problem] = [news, ""];
  if (news.done) side ??= losingSide(news, result);
  if (!hasStepped) ply = story()?.ply ?? ply;
  draw();
}

/** @param {Error} error */
function report(error) {
  problem = error.message;
  draw();
}

const greyOut = stepper(step, () => !document.activeElement?.matches("[name=side]"));
onChooseMove((number) => {
  go(number);
  board.scrollIntoView({ block: "nearest" });
});
find("#lines").addEventListener("change", ({ target }) => {
  const { value } = /** @type {HTMLInputElement} */ (target);
  branch = value === "game" ? null : { name: /** @type {LineName} */ (value), step: 1 };
  hasStepped = true;
  draw();
});
find("#sides").addEventListener("change", ({ target }) => {
  side = /** @type {Colour} */ (/** @type {HTMLInputElement} */ (target).value);
  go(story()?.ply ?? ply);
});
find("#retry").addEventListener("click", retry);

board.makeRoomForNotes();
draw();
follow(source, receive, report).catch(report);

if (event) {
  import("../next-game.js").then(({ nextGameIn, loadGamePage }) =>
    nextGameIn(event).then(loadGamePage),
  );
}
