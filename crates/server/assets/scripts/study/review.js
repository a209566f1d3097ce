// The review of a finished game.

import { replaceAddress } from "../address.js";
import { colourAt, FourBoard } from "../board.js";
import { find, setText, toast } from "../dom.js";
import { stepper } from "../keys.js";
import { t } from "../messages.js";
import { requestAsPlayer } from "../player.js";
import { percentOf } from "../prospects.js";
import { drawChart } from "./chart.js";
import {
  commentText,
  ideaText,
  isDoubtful,
  mostDoubtful,
  summaryText,
  upsetText,
  verdictName,
} from "./review-words.js";
import { follow } from "./stream.js";

/**
 * @typedef {import("../../../types/api.js").Explanation} Explanation
 * @typedef {import("../../../types/api.js").Review} Review
 */

/** @type {Record<string, string>} */
const SIGNS = { best: "✓", good: "", mistake: "?", blunder: "??", doubtful: "?!" };

const board = find("four-board", FourBoard);
const { id, shape = "" } = find("#review").dataset;
const result = JSON.parse(find("#review").dataset.result ?? "");
const moves = board.getAttribute("moves") ?? "";
const winning = JSON.parse(board.getAttribute("winning") ?? "[]");

/** @type {Review | undefined} */
let review;
/** The address keeps the move that is shown, so that a reload or a sign-in comes back to it. */
const linkedPly = location.hash.match(/^#move-(\d+)$/)?.[1];
let ply = Math.min(Number(linkedPly ?? moves.length), moves.length);
let hasStepped = linkedPly !== undefined;

/** Whether a move came with the game, so that neither player made it. @param {number} index */
const isGiven = (index) => index < (review?.start_ply ?? 0);

/** A move's verdict, or for an unproven one, what its estimate suggests. @param {Review["moves"][0]} move */
const standing = (move) =>
  isDoubtful(move) ? "doubtful" : move.estimate ? "estimated" : move.verdict;

/** @param {Explanation | null | undefined} explanation */
function marksOf(explanation) {
  if (!explanation) return [];
  const { colour, threats, set_up } = explanation;
  const marks = threats.map(([column, row]) => ({
    column,
    row,
    kind: colour,
    text: "!",
    speech: t("review-threat", { colour }),
  }));
  if (!set_up) return marks;
  const [column, row] = set_up;
  return [
    ...marks,
    { column, row, kind: `${colour} set-up`, text: "", speech: t("review-set-up") },
  ];
}

/** The columns that were better, or that look it. @param {Review["moves"][0]} move */
function notesOf(move) {
  const { verdict, best_columns, estimated_best_column: column, best_estimate } = move;
  if (column && isDoubtful(move) && move.explanation?.idea !== "missed_win") {
    const text = t("analysis-estimate-label", { percent: percentOf(best_estimate) });
    return [{ column, kind: "open", text, speech: t("review-looks-best") }];
  }
  const note = { kind: "win", text: SIGNS.best, speech: t("review-best-move") };
  return verdict === "best" ? [] : best_columns.map((column) => ({ column, ...note }));
}

function drawMove() {
  const move = isGiven(ply - 1) ? undefined : review?.moves[ply - 1];
  board.show({
    moves: moves.slice(0, ply),
    winning: ply === moves.length ? winning : [],
    notes: move ? notesOf(move) : [],
    marks: marksOf(move?.explanation),
  });
  const isPending = !review?.done && (!move || (move.score === null && !move.estimate));
  const column = Number.parseInt(moves[ply - 1], 13);
  setText(
    find("#move"),
    ply ? t("review-move", { number: ply, colour: colourAt(ply - 1), column }) : t("replay-empty"),
  );
  setText(find("#verdict"), !move || isPending ? "" : verdictName(standing(move)));
  find("#verdict").className = `verdict ${move?.verdict}`;
  const comment = isPending ? t("analysis-thinking") : move ? commentText(move, ply - 1) : "";
  const given = t("review-given");
  setText(find("#comment"), ply === 0 ? "" : isGiven(ply - 1) ? given : comment);
  setText(find("#idea"), move?.explanation ? ideaText(move.explanation) : "");
  find("#analyse").setAttribute(
    "href",
    `/analysis?${new URLSearchParams({ board: shape, moves: moves.slice(0, ply) })}`,
  );
  greyOut(ply, moves.length);
}

/** @param {Review} review */
function drawWhole(review) {
  const { moves: all, accuracy, done } = review;
  const judged = all.map((move, index) => ({
    ...move,
    verdict: isGiven(index) ? "given" : standing(move),
  }));
  drawChart(find("#chart"), judged, ply);
  setText(
    find("#summary"),
    done ? upsetText(all, result) || summaryText(review) : t("review-working"),
  );
  for (const [colour, share] of Object.entries(accuracy)) {
    setText(find(`#accuracy-${colour}`), share === null ? "–" : `${Math.round(100 * share)}%`);
  }
  const list = find("#verdicts");
  judged.forEach(({ column, verdict }, index) => {
    const button = list.children[index] ?? list.appendChild(moveButton(index + 1));
    setText(button, `${column}${SIGNS[verdict] ?? ""}`);
    button.className = `${colourAt(index)} ${verdict}`;
    button.setAttribute(
      "aria-label",
      t("review-move-label", { number: index + 1, column, verdict }),
    );
    button.setAttribute("aria-current", `${index + 1 === ply}`);
  });
}

/** @param {number} number */
function moveButton(number) {
  return Object.assign(document.createElement("button"), {
    type: "button",
    onclick: () => go(number),
  });
}

function draw() {
  drawMove();
  if (review) drawWhole(review);
}

/** @param {number} to */
function go(to) {
  ply = Math.max(0, Math.min(to, moves.length));
  hasStepped = true;
  replaceAddress(`#move-${ply}`);
  draw();
}

const greyOut = stepper((by) => go(ply + by));
find("#chart").addEventListener("click", ({ target }) => {
  const index = [...find("#chart").children].indexOf(/** @type {Element} */ (target));
  if (index >= 0) go(index + 1);
});
find("#retry").addEventListener("click", async () => {
  const [button, before] = [find("#retry"), moves.slice(0, Math.max(0, ply - 1))];
  if (button.getAttribute("aria-disabled") === "true") return;
  button.setAttribute("aria-disabled", "true");
  try {
    const game = {
      opponent: "master",
      board: shape,
      moves: before,
      colour: colourAt(before.length),
    };
    location.assign(`/game/${(await requestAsPlayer("POST", "/api/games", game)).id}`);
  } catch (error) {
    toast(error);
    button.setAttribute("aria-disabled", "false");
  }
});

board.makeRoomForNotes();
draw();
follow(`/api/games/${id}/review?stream=true`, (/** @type {Review} */ news) => {
  review = news;
  if (news.done && !hasStepped && !upsetText(news.moves, result))
    ply = news.turning_point ?? mostDoubtful(news) ?? ply;
  draw();
}).catch((error) => {
  setText(find("#summary"), error.message);
  setText(find("#comment"), "");
});

const { event } = find("#review").dataset;
if (event) {
  import("../next-game.js").then(({ nextGameIn, loadGamePage }) =>
    nextGameIn(event).then(loadGamePage),
  );
}
