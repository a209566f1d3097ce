// The review of a finished game.

import { requestAsPlayer } from "../api.js";
import { capital, colourAt, FourBoard, symbolOf } from "../board.js";
import { find, setText, toast } from "../dom.js";
import { stepper } from "../keys.js";
import { drawChart } from "./chart.js";
import { follow } from "./stream.js";

/**
 * @typedef {import("../../../types/api.js").Explanation} Explanation
 * @typedef {import("../../../types/api.js").ReviewedMove} Judged
 * @typedef {import("../../../types/api.js").Review} Review
 */

/** @type {Record<string, string>} */
const SIGNS = { best: "✓", good: "", mistake: "?", blunder: "??", unproven: "" };

const board = find("four-board", FourBoard);
const { id, shape = "", ending = "" } = find("#review").dataset;
const moves = board.getAttribute("moves") ?? "";
const winning = JSON.parse(board.getAttribute("winning") ?? "[]");

/** @type {Review | undefined} */
let review;
let ply = moves.length;
let hasStepped = false;

/** Whether a move came with the game, so that neither player made it. @param {number} index */
const isGiven = (index) => index < (review?.start_ply ?? 0);

/** @param {Explanation | null | undefined} explanation */
function marksOf(explanation) {
  if (!explanation) return [];
  const { colour, threats, set_up } = explanation;
  const marks = threats.map(([column, row]) => ({
    column,
    row,
    kind: colour,
    text: "!",
    speech: `${colour}’s threat`,
  }));
  if (!set_up) return marks;
  const [column, row] = set_up;
  return [
    ...marks,
    { column, row, kind: `${colour} set-up`, text: "", speech: "the move that makes the threat" },
  ];
}

function drawMove() {
  const move = isGiven(ply - 1) ? undefined : review?.moves[ply - 1];
  const better = move && move.verdict !== "best" ? move.best_columns : [];
  board.show({
    moves: moves.slice(0, ply),
    winning: ply === moves.length ? winning : [],
    notes: better.map((column) => ({ column, kind: "win", text: "Best", speech: "the best move" })),
    marks: marksOf(move?.explanation),
  });
  const isPending = !review?.done && (!move || move.score === null);
  const column = Number.parseInt(moves[ply - 1], 13);
  setText(
    find("#move"),
    ply ? `${ply}. ${capital(colourAt(ply - 1))}, column ${column}` : "The empty board",
  );
  setText(find("#verdict"), !move || isPending ? "" : capital(move.verdict));
  find("#verdict").className = `verdict ${move?.verdict}`;
  const comment = isPending ? "Thinking…" : (move?.comment ?? "");
  const given = "This move was on the board from the start.";
  setText(find("#comment"), ply === 0 ? "" : isGiven(ply - 1) ? given : comment);
  setText(find("#idea"), move?.explanation?.text ?? "");
  find("#analyse").setAttribute(
    "href",
    `/analysis?${new URLSearchParams({ board: shape, moves: moves.slice(0, ply) })}`,
  );
  greyOut(ply, moves.length);
}

/** If the game's result is not the one on the board, that is the story. @param {Judged[]} judged */
function upset(judged) {
  const score = judged.at(-1)?.score;
  if (!ending || typeof score !== "number") return "";
  const leader = score === 0 ? null : capital(colourAt(judged.length - (score > 0 ? 1 : 0)));
  if (ending.startsWith("A draw")) return leader ? `${ending}, though ${leader} was winning.` : "";
  if (!leader) return `${ending} in a drawn position.`;
  return ending.startsWith(leader) ? `${ending} in a won position.` : "";
}

/** @param {Review} review */
function drawWhole({ moves: all, accuracy, summary, done }) {
  const judged = all.map((move, index) => (isGiven(index) ? { ...move, verdict: "given" } : move));
  drawChart(find("#chart"), judged, ply);
  setText(
    find("#summary"),
    done ? upset(judged) || summary : "The solver is going through the game…",
  );
  for (const [colour, share] of Object.entries(accuracy)) {
    setText(find(`#accuracy-${colour}`), share === null ? "–" : `${Math.round(100 * share)}%`);
  }
  const list = find("#verdicts");
  judged.forEach(({ column, verdict }, index) => {
    const button = list.children[index] ?? list.appendChild(moveButton(index + 1));
    setText(button, `${symbolOf(column)}${SIGNS[verdict] ?? ""}`);
    button.className = `${colourAt(index)} ${verdict}`;
    button.ariaLabel = `Move ${index + 1}: column ${column}, ${verdict}`;
    button.ariaCurrent = `${index + 1 === ply}`;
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
  draw();
}

const greyOut = stepper((by) => go(ply + by));
find("#chart").addEventListener("click", ({ target }) => {
  const index = [...find("#chart").children].indexOf(/** @type {Element} */ (target));
  if (index >= 0) go(index + 1);
});
find("#retry").addEventListener("click", async () => {
  const [button, before] = [find("#retry"), moves.slice(0, Math.max(0, ply - 1))];
  if (button.ariaDisabled === "true") return;
  button.ariaDisabled = "true";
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
    button.ariaDisabled = "false";
  }
});

board.makeRoomForNotes();
draw();
follow(`/api/games/${id}/review?stream=true`, (/** @type {Review} */ news) => {
  review = news;
  if (news.done && !hasStepped && !upset(news.moves)) ply = news.turning_point ?? ply;
  draw();
}).catch((error) => {
  setText(find("#summary"), error.message);
  setText(find("#comment"), "");
});
