// The board and the editor as Run, Match and the checklist share them. One runs at a time.

import { ApiError } from "../api.js";
import { find, toast } from "../dom.js";
import { enable, onClick } from "../elements.js";
import { t } from "../messages.js";
import { Stopped } from "./calls.js";
import * as viewer from "./viewer.js";

/** @typedef {import("./practice.js").PracticeGame} PracticeGame */

export class Stage {
  #stop = new AbortController();
  #running = Promise.resolve();
  #editor;
  #library;

  /** @param {import("./library.js").Library} library @param {import("./editor.js").Editor} editor @param {import("./choices.js").Choices} choices */
  constructor(library, editor, choices) {
    this.#library = library;
    this.#editor = editor;
    this.choices = choices;
    onClick(find("#stop"), () => {
      this.stop();
      viewer.say(t("workshop-stopped"));
    });
  }

  /** Call it before showing a game that is no part of what is running. */
  stop() {
    this.#stop.abort();
  }

  /** Stops what is running, and runs the open bot in another way. @param {(signal: AbortSignal) => Promise<void>} activity */
  start(activity) {
    this.stop();
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    this.#library.current.keepVersion();
    this.#editor.clearError();
    this.clear();
    viewer.say(t("workshop-starting"));
    enable(find("#stop"), true);
    // On a small screen the board may be out of sight.
    find("#stage").scrollIntoView({ block: "nearest" });
    this.#running = this.#running.then(async () => {
      try {
        if (!signal.aborted) await activity(signal);
      } catch (error) {
        if (!(error instanceof Error)) throw error;
        const isRefused = error instanceof ApiError && error.code === "in_online_game";
        const message = isRefused ? t("workshop-in-online-game") : error.message;
        if (!(error instanceof Stopped)) viewer.say(message, "loss");
      }
      if (signal === this.#stop.signal) enable(find("#stop"), false);
    });
  }

  /** Empties the board, unless something is running on it. */
  clearIfIdle() {
    if (find("#stop").getAttribute("aria-disabled") === "false") return;
    this.clear();
    viewer.say(t("workshop-press-run"));
  }

  clear() {
    find("#results").hidden = true;
    viewer.showEmpty(this.choices.board);
  }

  /** Shows a finished game at the move that lost it. @param {PracticeGame} game */
  async open(game) {
    viewer.open(game);
    this.markError(game);
    await game.findMistake(new AbortController().signal);
    if (viewer.isShowing(game)) viewer.open(game);
  }

  /** Changes the open bot, and shows the new part. @param {string} added @param {(code: string) => string} change */
  addCode(added, change) {
    const bot = this.#library.current;
    bot.edit({ code: change(bot.code) });
    this.#editor.reveal(bot.code.indexOf(added));
    toast(t("workshop-code-added"));
  }

  /** Marks the line where a game's bot failed, if that code is in the editor. @param {PracticeGame} game */
  markError({ forfeit, seats }) {
    const [fault, bot] = [forfeit?.fault, forfeit && seats[forfeit.colour].bot];
    this.#editor.clearError();
    if (fault?.line && bot)
      this.#editor.markError(bot.program.code, fault.line, fault.detail ?? "");
  }
}
