// The coach in a game against the AI. When the player errs it says why, and offers the move back.
// It is loaded only once it is switched on, with its own words and styles.

import { request } from "../api.js";
import { colourAt } from "../board.js";
import { messageOf, preferences, toast } from "../dom.js";
import { announce } from "../game/announcements.js";
import { lineStep, moveView } from "../lesson/views.js";
import { ideaHeading, lessonTexts } from "../lesson/words.js";
import { sentences, t } from "../messages.js";
import { Card } from "./card.js";

/**
 * @typedef {import("../game/match.js").Match} Match
 * @typedef {import("../board.js").FourBoard} FourBoard
 * @typedef {import("../../../types/api.js").ReviewedMove} Judged
 */

/** A busy server may take this long, and its answer is still of use if the player has not moved. */
const TIMEOUT_MS = 25_000;

class Coach {
  #isOn = false;
  /** The game, and its moves up to the player's latest. */
  #seen = { id: "", moves: "" };
  /** The error that is shown, and how far along the line that follows it. @type {{ move: Judged, step: number } | null} */
  #lesson = null;
  #asking = new AbortController();
  /** The game's version when the coach could not be reached. It asks again at the next one. */
  #failedAt = Infinity;

  /** @param {Match} match @param {FourBoard} board @param {() => void} redraw */
  constructor(match, board, redraw) {
    this.match = match;
    this.board = board;
    this.redraw = redraw;
    this.card = new Card({
      onTakeBack: () => match.act("undo"),
      onStep: () => this.#step(),
      onPlayOn: () => this.#keep(),
    });
    match.addEventListener("change", () => this.#watch());
  }

  /** @param {boolean} isOn @param {boolean} judgesLatest whether to begin with the player's latest move */
  switch(isOn, judgesLatest) {
    this.#isOn = isOn;
    this.#seen = { id: this.match.game.id, moves: this.#ownMoves() };
    this.#forget();
    const wasKept = preferences.get("kept_move") === JSON.stringify(this.#seen);
    if (isOn && judgesLatest && !wasKept) this.#judge();
  }

  /** What the board shows in place of the game. @returns {import("../board.js").View | null} */
  get view() {
    if (!this.#lesson) return null;
    const [{ move, step }, { moves }] = [this.#lesson, this.#seen];
    if (step === 0) return moveView(this.board, moves, move);
    return lineStep(this.board, moves, move, "line", step).view;
  }

  #ownMoves() {
    const { moves, seat } = this.match;
    return colourAt(moves.length - 1) === seat ? moves : moves.slice(0, -1);
  }

  #watch() {
    const [before, { id, result, version }] = [this.#seen, this.match.game];
    this.#seen = { id, moves: this.#ownMoves() };
    const isSame = id === before.id && this.#seen.moves === before.moves;
    if (!isSame || result?.reason === "resignation") this.#forget();
    const hasMoved = id === before.id && this.#seen.moves.length > before.moves.length;
    if (this.#isOn && (hasMoved || version > this.#failedAt)) this.#judge();
  }

  #forget() {
    this.#failedAt = Infinity;
    this.#asking.abort();
    this.#asking = new AbortController();
    if (this.#lesson) this.#show(null);
  }

  async #judge() {
    const [{ game, seat }, { moves }, { signal }] = [this.match, this.#seen, this.#asking];
    this.#failedAt = Infinity;
    if (!seat || moves.length <= game.start.length) return;
    const path = `/api/review/last-move?${new URLSearchParams({ board: game.board, moves })}`;
    try {
      /** @type {Judged} */
      const move = await request("GET", path, undefined, { signal, timeout: TIMEOUT_MS });
      if (move.warning && !signal.aborted) this.#show({ move, step: 0 });
    } catch (error) {
      if (signal.aborted) return;
      this.#failedAt = this.match.game.version;
      toast(sentences(t("coach-failed"), messageOf(error)));
    }
  }

  /** A reload does not bring the same lesson back. */
  #keep() {
    preferences.set("kept_move", JSON.stringify(this.#seen));
    this.#show(null);
  }

  /** It skips a long line's quiet moves. After the last move comes the error again. */
  #step() {
    if (!this.#lesson) return;
    const { move, step } = this.#lesson;
    const total = move.line?.moves.length ?? 0;
    const noted = move.line?.notes.find((note) => note.move > step)?.move ?? total;
    const next = step < (move.explanation?.sequence.length ?? 0) ? step + 1 : noted;
    this.#show({ move, step: step < total ? next : 0 });
  }

  /** @param {{ move: Judged, step: number } | null} lesson */
  #show(lesson) {
    this.#lesson = lesson;
    if (lesson) {
      const { heading, text, stepLabel } = this.#words(lesson.move, lesson.step);
      this.card.show(heading, text, stepLabel);
      announce(sentences(heading, text));
    } else {
      this.card.hide();
      this.match.dispatchEvent(new Event("uncover"));
    }
    this.redraw();
    if (!lesson) this.board.focus();
  }

  /** @param {Judged} move @param {number} step */
  #words(move, step) {
    const { moves } = this.#seen;
    const total = move.line?.moves.length ?? 0;
    const next = step === 0 ? "coach-show" : step < total ? "coach-next" : "coach-again";
    const stepLabel = total > 0 ? t(next) : "";
    if (step > 0) {
      const { text } = lineStep(this.board, moves, move, "line", step);
      const heading = t("line-heading", { line: "line", number: moves.length, step, total });
      return { heading, text, stepLabel };
    }
    const { played, better } = lessonTexts(move, moves.length - 1);
    const wasWinning = move.warning === "blunder" && (move.best_score ?? 0) > 0;
    const warning = wasWinning ? "lost-win" : (move.warning ?? "");
    const idea = ideaHeading(move, moves.length - 1);
    const heading = t("coach-heading", { warning, column: move.column });
    return { heading, text: sentences(idea, played, better), stepLabel };
  }
}

/** @param {string} path from the folder of assets */
const assetUrl = (path) => new URL(`../../${path}`, import.meta.url).href;

/** @param {Match} match @param {FourBoard} board @param {() => void} redraw */
export async function loadCoach(match, board, redraw) {
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet" });
  const styled = new Promise((onload, onerror) => Object.assign(sheet, { onload, onerror }));
  sheet.href = assetUrl("styles/lesson.css");
  document.head.append(sheet);
  await Promise.all([
    styled,
    import(assetUrl(`messages/coach.${document.documentElement.lang}.js`)),
  ]);
  return new Coach(match, board, redraw);
}
