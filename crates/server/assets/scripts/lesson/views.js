// What the board shows of a reviewed move, and of each step of its two lines.

import { colourAt } from "../board.js";
import { sentences, t } from "../messages.js";
import { percentOf } from "../prospects.js";
import { isAboutBetterLine } from "./words.js";

/**
 * @typedef {import("../../../types/api.js").Explanation} Explanation
 * @typedef {import("../../../types/api.js").ReviewedMove} Judged
 * @typedef {import("../board.js").FourBoard} FourBoard
 * @typedef {import("../board.js").View} View
 * @typedef {"line" | "better_line"} LineName
 */

/** @param {number[]} cell @param {string} kind @param {string} text @param {string} speech */
const mark = ([column, row], kind, text, speech) => ({ column, row, kind, text, speech });

/** @param {number[]} cell @param {string} colour */
const threatMark = (cell, colour) => mark(cell, colour, "!", t("review-threat", { colour }));

/**
 * The threats, the discs of their lines, and in a forcing sequence the order of its moves.
 * @param {Explanation} explanation @param {import("../board.js").Disc[]} shown
 */
function marksOf({ idea, colour, threats, discs, sequence }, shown) {
  const isEmpty = (/** @type {number[]} */ [column, row]) =>
    !shown.some((disc) => disc.column === column && disc.row === row);
  if (idea === "middle") {
    return threats.filter(isEmpty).map((cell) => mark(cell, colour, "✓", t("review-best-move")));
  }
  const first = colour === "red" ? 0 : 1;
  const numbered = (idea === "forcing_sequence" ? sequence : []).map((cell, index) => {
    const speech = t("review-sequence-move", { number: index + 1 });
    return mark(cell, `${colourAt(first + index)} numbered`, `${index + 1}`, speech);
  });
  const marks = [
    ...threats.map((cell) => threatMark(cell, colour)),
    ...numbered,
    ...discs.map((cell) => mark(cell, `${colour} set-up`, "", t("review-set-up"))),
  ].filter(({ column, row }) => isEmpty([column, row]));
  const played = discs.filter((cell) => !isEmpty(cell));
  return [...marks, ...played.map((cell) => mark(cell, "part", "", ""))];
}

/** Of the marks for one hole, only the first is kept. @param {ReturnType<typeof mark>[]} marks */
const oneEach = (marks) =>
  marks.filter(
    (one) => one === marks.find(({ column, row }) => column === one.column && row === one.row),
  );

/** The columns that were better, or that look it. @param {Judged} move */
function notesOf(move) {
  const { verdict, best_columns, advised_column, estimated_best_column: column } = move;
  if (column && move.warning === "doubtful") {
    const text = t("analysis-estimate-label", { percent: percentOf(move.best_estimate) });
    return [{ column, kind: "open", text, speech: t("review-looks-best") }];
  }
  const better = verdict === "unproven" ? [advised_column ?? []].flat() : best_columns;
  const note = { kind: "win", text: "✓", speech: t("review-best-move") };
  return verdict === "best" ? [] : better.map((column) => ({ column, ...note }));
}

/**
 * The position after a move, with its idea marked.
 * @param {FourBoard} board @param {string} moves up to and including it @param {Judged} move
 * @returns {View}
 */
export function moveView(board, moves, move) {
  const { explanation } = move;
  const discs = board.discs(moves);
  const { column, row } = discs[discs.length - 1];
  // The better line may need the very hole that the move has filled.
  const holes = explanation ? [...explanation.sequence, ...explanation.threats] : [];
  const isFilled = holes.some((hole) => hole[0] === column && hole[1] === row);
  const marks = explanation && !isFilled ? marksOf(explanation, discs) : [];
  return { moves, notes: notesOf(move), marks: oneEach(marks) };
}

/**
 * A position in one of a move's lines, and what has just happened in it.
 * @param {FourBoard} board @param {string} moves up to and including the move @param {Judged} move
 * @param {LineName} name @param {number} step how many of the line's moves are shown, from 1
 * @returns {{ view: View, text: string }}
 */
export function lineStep(board, moves, move, name, step) {
  const { explanation, [name]: line } = move;
  if (!line) return { view: { moves }, text: "" };
  const isBetter = name === "better_line";
  const shown = (isBetter ? moves.slice(0, -1) : moves) + line.moves.slice(0, step);
  const discs = board.discs(shown);
  const { colour, column } = discs[discs.length - 1];
  const other = colourAt(shown.length);
  const note = line.notes.find((note) => note.move === step);
  const isEnd = step === line.moves.length;

  const [holeColumn, holeRow] = note?.threats[0] ?? [0, 0];
  const owner = note?.kind === "no_safe_move" ? other : colour;
  const threats = (note?.threats ?? []).map((cell) => threatMark(cell, owner));
  const isExplained = explanation && isAboutBetterLine(explanation, moves.length - 1) === isBetter;
  const marks = isEnd ? threats : [...threats, ...(isExplained ? marksOf(explanation, discs) : [])];
  return {
    view: { moves: shown, marks: oneEach(marks), winning: isEnd ? line.winning_cells : [] },
    text: sentences(
      t("line-step", { kind: note?.kind ?? "quiet", colour, other, column, holeColumn, holeRow }),
      board.openColumns(shown).length === 0 && note?.kind !== "win" && t("status-full-board"),
    ),
  };
}
