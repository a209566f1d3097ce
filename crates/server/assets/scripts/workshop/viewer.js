// Shows a game on the board: as it is played, at a pace that can be followed, or a step at a time.

import { FourBoard } from "../board.js";
import { find, setMessage, setText } from "../dom.js";
import { stepper } from "../keys.js";
import { sentences, t } from "../messages.js";
import { clearOutput, showOutput } from "./output.js";
import { setup } from "./setup.js";
import * as words from "./words.js";

/** @typedef {import("./practice.js").PracticeGame} PracticeGame @typedef {import("./practice.js").Turn} Turn */

const MOVE_MS = 330;
/** How long the winning line shows, before the board goes back to the move that lost. */
const LINE_MS = 1300;

const board = find("#stage four-board", FourBoard);
const [status, stepText] = [find("#status"), find("#step")];

/** @type {PracticeGame | null} */
let game = null;
/** The step that is shown. Step n is move n, and a forfeit is one more after the last move. */
let at = 0;
/** The furthest step that has been shown. */
let reached = 0;
/** Whether the steps go by themselves. */
let isPlaying = false;
let timer = 0;
let shownBoard = "";
/** Gets the column that the visitor chooses, while it is their turn. @type {((column: number) => void) | null} */
let personsMove = null;

const lastStep = () => (game ? game.moves.length + Number(Boolean(game.forfeit)) : 0);
const stepOf = (/** @type {Turn} */ turn) => (turn.given || turn.fault ? turn.ply + 1 : 0);

/** The step of the move that lost. @param {PracticeGame} game */
function mistakeStep({ mistake, startPly, forfeit }) {
  if (!mistake || forfeit) return null;
  return mistake.ply === null ? startPly : mistake.ply + 1;
}

/** @param {number} step */
function goTo(step) {
  [at, isPlaying] = [Math.max(0, Math.min(step, lastStep())), false];
  reached = lastStep();
  draw();
}

// The arrow keys belong to the editor and the tabs while those have the focus.
const wantsKeys = () =>
  !personsMove && !document.activeElement?.closest("#editor, #guide, #output pre");
const greyOutSteps = stepper((by) => {
  goTo(at + by);
  // From the end of an unfinished game, the board follows it again.
  isPlaying = at === lastStep() && !game?.isOver;
}, wantsKeys);
greyOutSteps(0, 0);
board.onChoose((column) => personsMove?.(column));
board.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey, repeat }) => {
  if (/^\d$/.test(key) && !(ctrlKey || metaKey || altKey || repeat)) board.choose(Number(key) + 1);
});

/** Empties the board. @param {string} name the board's */
export function showEmpty(name) {
  clearTimeout(timer);
  [game, at, reached, timer, personsMove] = [null, 0, 0, 0, null];
  if (name !== shownBoard) board.reshape(setup.layouts[name]);
  shownBoard = name;
  board.show({ moves: "" });
  setText(stepText, "");
  find("#seats").classList.add("vacant");
  greyOutSteps(0, 0);
  clearOutput();
}

/** @param {string} text @param {string} [tone] */
export function say(text, tone = "") {
  setMessage(status, text);
  status.className = tone;
}

/** Follows a game from its start. Call `update` whenever it changes. @param {PracticeGame} next */
export function watch(next) {
  showEmpty(next.board);
  [game, at, isPlaying] = [next, next.startPly, true];
  find("#seats").classList.remove("vacant");
  setText(find("#red-name"), next.seats.red.name);
  setText(find("#yellow-name"), next.seats.yellow.name);
  draw();
}

/** Shows a finished game at the move that lost it, or else at its end. @param {PracticeGame} next */
export function open(next) {
  if (!next.isOver) say("");
  watch(next);
  goTo(mistakeStep(next) ?? lastStep());
}

/** @param {PracticeGame} other */
export const isShowing = (other) => game === other;

/** Catches up with the game that is being watched. */
export function update() {
  if (!game) return;
  // Somebody whose bot has an error wants to see it, and not the moves before.
  if (isPlaying && game.forfeit) goTo(lastStep());
  else if (isPlaying && !timer) advance();
  else draw();
}

function advance() {
  timer = 0;
  if (!game || !isPlaying) return;
  const mistake = mistakeStep(game);
  if (at < lastStep()) {
    at++;
    timer = setTimeout(advance, at === lastStep() && game.isOver ? LINE_MS : MOVE_MS);
  } else if (mistake !== null) {
    return goTo(mistake);
  }
  draw();
}

/** The column that the visitor chooses on the board. @param {AbortSignal} signal @returns {Promise<number>} 0 if stopped */
export function askPerson(signal) {
  return new Promise((resolve) => {
    const answer = (/** @type {number} */ column) => {
      personsMove = null;
      signal.removeEventListener("abort", stop);
      resolve(column);
      draw();
    };
    const stop = () => answer(0);
    signal.addEventListener("abort", stop);
    personsMove = answer;
    if (document.activeElement === find("#run")) board.focus();
    update();
  });
}

/** Where the last disc of a game lands. @param {PracticeGame} game */
function winningHole({ moves }) {
  const { column, row, colour } = board.discs(moves)[moves.length - 1];
  return { column, row, kind: colour, text: "!", speech: t("workshop-winning-hole") };
}

function draw() {
  if (!game) return;
  reached = Math.max(reached, at);
  const { mistake, position, forfeit } = game;
  const [isAtEnd, isAtMistake] = [at >= game.moves.length, !isPlaying && at === mistakeStep(game)];
  const showsColumns =
    mistake && (isAtMistake ? mistake.ply !== null : forfeit && at === lastStep());
  board.show({
    moves: game.moves.slice(0, at),
    winning: isAtEnd ? position?.winning_cells : [],
    playable: personsMove && isAtEnd ? position?.legal_columns : [],
    marks: isAtMistake && words.winningReply(game) ? [winningHole(game)] : [],
    notes: showsColumns
      ? words.columnNotes(mistake.sound_columns, forfeit ? [] : [words.columnAt(game, at - 1)])
      : [],
  });
  greyOutSteps(at, lastStep());

  // Each move of a game that goes by itself would be too much to hear, unless one is playing in it.
  const hasPerson = Object.values(game.seats).some(({ isVisitor }) => isVisitor);
  stepText.setAttribute("aria-live", isPlaying && !hasPerson ? "off" : "polite");
  const step = forfeit?.fault && at === lastStep() && words.faultAdvice(game, forfeit.fault);
  setMessage(
    stepText,
    step || sentences(at > 0 && words.move(game, at - 1), isAtMistake && words.mistake(game)),
  );
  if (game.isOver && reached === lastStep() && !mistake?.isExercise) {
    say(words.result(game), game.outcome);
  }

  const turns = game.turns.filter((turn) => stepOf(turn) <= reached);
  const current = turns.filter((turn) => stepOf(turn) <= at).pop();
  showOutput(game, turns, current, (turn) => goTo(stepOf(turn)));
}
