// The strategy page's boards. The solver judges each of the reader's moves, and replies.

import { request } from "../api.js";
import { colourAt, FourBoard, symbolOf } from "../board.js";
import { find, messageOf, setText, sleep } from "../dom.js";
import { sentences, t } from "../messages.js";
import { bestOf, prospectArguments } from "../prospects.js";
import { playSound } from "../sound.js";
import { threatMarks } from "./threats.js";

/**
 * @typedef {import("../api.js").Analysis} Analysis
 * @typedef {import("../api.js").Position} Position
 * @typedef {import("../prospects.js").Prospect} Prospect
 */

const REPLY_MS = 600;

/** What a position is for the side that has just moved. */
const REVERSED = /** @type {const} */ ({ win: "loss", draw: "draw", loss: "win" });

/**
 * Master's reply. When everything loses, the one that shows the idea is the block.
 * @param {FourBoard} board @param {Analysis} now
 */
function replyTo(board, { moves, columns, threats }) {
  const blocks = columns.filter(({ column }) => {
    const landing = board.discs(moves + symbolOf(column))[moves.length];
    return threats[colourAt(moves.length - 1)].some(
      (hole) => `${hole}` === `${column},${landing.row}`,
    );
  });
  const best = bestOf(columns, board.width);
  return blocks.find(({ score }) => score === best?.score) ?? best;
}

/**
 * What a move leads to, from the replies to it. That is unknown while a reply that may be better is.
 * @param {number} column @param {Prospect} reply @param {Prospect[]} replies
 * @returns {Prospect}
 */
function prospectOf(column, reply, replies) {
  const isKnown = reply.outcome === "win" || replies.every(({ outcome }) => outcome);
  const outcome = isKnown && reply.outcome ? REVERSED[reply.outcome] : null;
  const isMeasured = reply.moves_to_win && replies.every(({ score }) => score !== null);
  const moves_to_win = isMeasured ? (reply.moves_to_win ?? 0) + (outcome === "win" ? 1 : 0) : null;
  return { column, outcome, moves_to_win, score: null, estimate: null };
}

/** @param {string} id */
function makePlayable(id) {
  const board = find(`#${id} four-board`, FourBoard);
  const [status, reset] = [find(`#${id} output`), find(`#${id} .reset`)];
  const start = board.getAttribute("moves") ?? "";
  const { threats = "", answers = "" } = find(`#${id}`).dataset;
  const marks = threatMarks(JSON.parse(threats));
  let moves = start;
  /** Grows with each reset, which outdates whatever is still on its way. */
  let round = 0;

  /** @param {string} text */
  function offerMove(text) {
    board.show({ moves, playable: board.openColumns(moves), marks: moves === start ? marks : [] });
    setText(status, text);
  }

  /** The first move answers the task. After it, any move is right that keeps the win. @param {Prospect} prospect */
  function markText({ column, outcome }) {
    if (moves !== start) return outcome === "win" && t("puzzle-right");
    if (answers.includes(symbolOf(column))) return t("puzzle-right");
    return t(outcome === "win" ? "lesson-other-win" : "lesson-wrong");
  }

  /** @param {number} column @returns {Promise<{ now: Position, text: string }>} */
  async function judge(column) {
    const [played, landed] = [moves + symbolOf(column), sleep(REPLY_MS)];
    /** @type {Analysis} */
    const after = await request("GET", `/api/analysis?moves=${played}`);
    const reply = replyTo(board, after);
    if (!reply)
      return { now: after, text: t(after.result?.winner ? "status-you-win" : "analysis-drawn") };
    const prospect = prospectOf(column, reply, after.columns);
    const now = await request("GET", `/api/position?moves=${played}${reply.column}`);
    await landed;
    const text = sentences(
      markText(prospect),
      t("lesson-verdict", prospectArguments(prospect)),
      t(now.result?.winner ? "lesson-reply-wins" : "lesson-reply", { column: reply.column }),
    );
    return { now, text };
  }

  board.onChoose(async (column) => {
    const begun = round;
    board.show({ moves: moves + symbolOf(column) });
    try {
      const { now, text } = await judge(column);
      if (round !== begun) return;
      moves = now.moves;
      board.show({ moves, winning: now.winning_cells, playable: now.legal_columns });
      setText(status, text);
    } catch (error) {
      // Only this move is taken back.
      if (round === begun) offerMove(messageOf(error));
    }
  });
  board.addEventListener("land", () => playSound("drop"));
  reset.addEventListener("click", () => {
    round++;
    moves = start;
    offerMove("");
  });
  board.enablePlay();
  offerMove("");
}

for (const { id } of document.querySelectorAll(".lesson")) makePlayable(id);
