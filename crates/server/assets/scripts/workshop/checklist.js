// The beginner's steps: the exercises of `fourline test`, as a list that turns green.

import { colourAt, FourBoard } from "../board.js";
import { copyOnClick } from "../clipboard.js";
import { find, setText } from "../dom.js";
import { t } from "../messages.js";
import { callPatiently } from "./calls.js";
import { onClick, scrollWithin } from "./elements.js";
import { PracticeGame } from "./practice.js";
import * as viewer from "./viewer.js";
import { columnAt, columnNotes } from "./words.js";

/** @typedef {"unasked" | "asking" | "passed" | "earlier" | "failed" | "absent"} State */

const BEAT_NORMAL = "beat_normal";
const summary = find("#checked");

/** One step's part of the page. */
class Lesson {
  /** The position that the bot missed. @type {PracticeGame | null} */
  missed = null;

  /** @param {string} idea @param {import("./stage.js").Stage} stage */
  constructor(idea, stage) {
    const within = `[data-idea=${idea}]`;
    this.stage = stage;
    this.item = find(within);
    this.details = find(`${within} > details`, HTMLDetailsElement);
    this.title = find(`${within} .title`).textContent ?? "";
    this.stateText = find(`${within} .state`);
    this.missedButton = find(`${within} .missed`);
    onClick(this.missedButton, () => {
      stage.stop();
      return this.showMissed();
    });

    const { right = "", wrong = "" } = find(`${within} figure`).dataset;
    const diagram = find(`${within} four-board`, FourBoard);
    const notes = columnNotes(JSON.parse(right), JSON.parse(wrong));
    diagram.makeRoomForNotes();
    diagram.show({ moves: diagram.getAttribute("moves") ?? "", notes });
    const code = this.item.querySelector("pre")?.textContent;
    if (code) copyOnClick(find(`${within} .copy`), () => code);
  }

  /** @param {State} state @param {PracticeGame | null} [missed] */
  set(state, missed = null) {
    [this.item.dataset.state, this.missed, this.missedButton.hidden] = [state, missed, !missed];
    setText(this.stateText, t("workshop-step-state", { state }));
  }

  async showMissed() {
    if (!this.missed) return;
    await this.stage.open(this.missed);
    viewer.say(t("workshop-missed", { idea: this.title }), "loss");
    find("#stage").scrollIntoView({ block: "nearest" });
  }
}

export class Checklist {
  /** @type {Map<string, Lesson>} */
  #lessons = new Map();
  #stage;
  #library;
  /** The bot and the board that the marks are for. */
  #subject = "";
  /** The code that was checked, and the code that last played Normal. */
  #code = { checked: "", matched: "" };

  /** @param {import("./stage.js").Stage} stage @param {import("./library.js").Library} library */
  constructor(stage, library) {
    this.#stage = stage;
    this.#library = library;
    for (const item of document.querySelectorAll("[data-idea]")) {
      const idea = item.getAttribute("data-idea") ?? "";
      this.#lessons.set(idea, new Lesson(idea, stage));
    }
    library.addEventListener("change", () => this.#followEdits());
    find("#shape").addEventListener("change", () => this.#followEdits());
    this.#followEdits();
  }

  /** Call it as a match begins. @returns {(isWon: boolean) => void} marks the result, if it was against Normal */
  expectMatch() {
    const [subject, { code }] = [this.#subject, this.#library.current];
    return (isWon) => {
      if (subject !== this.#subject) return;
      this.#code.matched = code;
      this.#lessons.get(BEAT_NORMAL)?.set(isWon ? "passed" : "failed");
      this.#followEdits();
    };
  }

  /** Puts each step's positions to the bot, until it misses one. @param {AbortSignal} signal */
  async check(signal) {
    const { board, timeMs, own, usesOpenings } = this.#stage.choices;
    const subject = this.#subject;
    this.#code.checked = this.#library.current.code;
    for (const [idea, lesson] of this.#lessons) if (idea !== BEAT_NORMAL) lesson.set("unasked");
    setText(summary, t("workshop-checking"));
    try {
      /** @type {import("../../../types/api.js").Step[]} */
      const steps = await callPatiently(signal, "GET", `steps?board=${board}`);
      for (const { idea, exercises } of steps) {
        const lesson = this.#lessons.get(idea);
        lesson?.set("asking");
        const missed = await firstMiss(exercises, { board, timeMs, own }, !usesOpenings, signal);
        if (this.#subject !== subject) return viewer.say(t("workshop-stopped"));
        if (missed) lesson?.set("failed", missed);
        else lesson?.set(exercises.length > 0 ? "passed" : "absent");
        // After an error, the later steps would only show it again.
        if (missed?.forfeit) break;
      }
    } finally {
      for (const lesson of this.#lessons.values()) {
        if (lesson.item.dataset.state === "asking") lesson.set("unasked");
      }
      setText(summary, t("workshop-check-lead"));
    }
    await this.#showNext();
  }

  /** Opens the first step that the bot has not passed. */
  async #showNext() {
    const lessons = [...this.#lessons.values()];
    const next = lessons.find(
      ({ item }) => !["passed", "earlier", "absent"].includes(item.dataset.state ?? ""),
    );
    for (const lesson of lessons) lesson.details.open = lesson === next;
    const text = next ? t("workshop-next-step", { idea: next.title }) : t("workshop-all-steps");
    setText(summary, text);
    viewer.say(text);
    this.#followEdits();
    if (next) scrollWithin(find("#steps"), next.item, 1.5 * find("#check").offsetHeight);
    await next?.showMissed();
  }

  /** A mark says nothing of another bot or board, and may be out of date after an edit. */
  #followEdits() {
    const { id, code } = this.#library.current;
    const subject = `${id} ${this.#stage.choices.board}`;
    const match = this.#lessons.get(BEAT_NORMAL);
    if (subject !== this.#subject) {
      [this.#subject, this.#code] = [subject, { checked: "", matched: "" }];
      for (const lesson of this.#lessons.values()) lesson.set("unasked");
      setText(summary, t("workshop-check-lead"));
    }
    if (match?.item.dataset.state === "passed" && code !== this.#code.matched) match.set("earlier");
    if (this.#code.checked && code !== this.#code.checked)
      setText(summary, t("workshop-check-again"));
  }
}

/**
 * Asks as `fourline test` does: the bot starts afresh for each position, with the same seed.
 * @param {import("../../../types/api.js").Exercise[]} exercises
 * @param {{ board: string, timeMs: number, own: import("./practice.js").Seat }} terms
 * @param {boolean} showsFirstTurn @param {AbortSignal} signal
 */
async function firstMiss(exercises, terms, showsFirstTurn, signal) {
  for (const { moves, right_columns, seed } of exercises) {
    const [ply, opponent] = [moves.length, { name: t("workshop-test-opponent") }];
    const game = new PracticeGame({ ...terms, moves, colour: colourAt(ply), opponent, id: 1 });
    await game.loadBots(signal, seed);
    if (!game.isOver && showsFirstTurn) await game.showFirstTurn(signal);
    if (!game.isOver) await game.goOnFrom(moves, signal);
    if (!game.isOver) await game.playForBot(signal);
    viewer.say(t("workshop-checking"));
    if (!game.forfeit && right_columns.includes(columnAt(game, ply))) continue;
    // The right columns are not those of a first turn that it failed in.
    if (game.moves.length < ply) return game;
    const proof = { is_proven: true, was_winning: false, isExercise: true };
    game.mistake = { ...proof, ply, sound_columns: right_columns };
    return game;
  }
  return null;
}
