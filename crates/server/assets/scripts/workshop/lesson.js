// One step of the checklist: its mark, its diagram, its hint, and the position that the bot missed.

import { FourBoard } from "../board.js";
import { copyOnClick } from "../clipboard.js";
import { find, setText } from "../dom.js";
import { onClick } from "../elements.js";
import { t } from "../messages.js";
import * as viewer from "./viewer.js";
import { columnNotes } from "./words.js";

/** @typedef {import("./practice.js").PracticeGame} PracticeGame */

/** The step that a match passes, and whose code goes at the end of the bot. */
export const BEAT_NORMAL = "beat_normal";

/** The starter's last resort, above which a hint's code goes. */
const RANDOM_MOVE = /^ {4}return .*random\.choice/m;
/** Where the search of an earlier hint has no guess yet. */
const NO_GUESS = /^( {12}return) 0$/m;

export class Lesson {
  /** `earlier` is a pass by code that has changed since, and `absent` a board with no such position. */
  state = "unasked";
  /** @type {PracticeGame | null} */
  #missed = null;
  #missedButton;
  #stateText;
  #stage;

  /** @param {string} idea @param {import("./stage.js").Stage} stage */
  constructor(idea, stage) {
    const within = `[data-idea=${idea}]`;
    this.idea = idea;
    this.#stage = stage;
    this.item = find(within);
    this.details = find(`${within} > details`, HTMLDetailsElement);
    this.title = find(`${within} .title`).textContent ?? "";
    this.#stateText = find(`${within} .state`);
    this.#missedButton = find(`${within} .missed`);
    onClick(this.#missedButton, () => {
      stage.stop();
      return this.showMissed();
    });

    const { right = "", wrong = "" } = find(`${within} figure`).dataset;
    const diagram = find(`${within} four-board`, FourBoard);
    const notes = columnNotes(JSON.parse(right), JSON.parse(wrong));
    diagram.makeRoomForNotes();
    diagram.show({ moves: diagram.getAttribute("moves") ?? "", notes });

    const hint = this.item.querySelector("pre")?.textContent;
    if (!hint) return;
    copyOnClick(find(`${within} .copy`), () => hint);
    onClick(find(`${within} .add`), () =>
      stage.addCode(hint, (code) => this.#withHint(code, hint)),
    );
  }

  /** @param {string} state @param {PracticeGame | null} [missed] */
  set(state, missed = null) {
    [this.state, this.item.dataset.state] = [state, state];
    [this.#missed, this.#missedButton.hidden] = [missed, !missed];
    setText(this.#stateText, t("workshop-step-state", { state }));
  }

  async showMissed() {
    if (!this.#missed) return;
    await this.#stage.open(this.#missed);
    viewer.say(t("workshop-missed", { idea: this.title }), "loss");
    find("#stage").scrollIntoView({ block: "nearest" });
  }

  /** @param {string} code @param {string} hint */
  #withHint(code, hint) {
    if (code.includes(hint.trim())) throw new Error(t("workshop-code-is-there"));
    const place = this.idea === BEAT_NORMAL ? NO_GUESS : RANDOM_MOVE;
    if (!place.test(code)) throw new Error(t("workshop-no-place-for-code"));
    if (place === RANDOM_MOVE) return code.replace(place, (line) => `${hint}\n${line}`);
    return `${code.replace(place, "$1 guess(board, disc, length)").trimEnd()}\n\n\n${hint}`;
  }
}
