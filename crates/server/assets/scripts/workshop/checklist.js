// The beginner's steps, as a list that turns green. This browser remembers each bot's marks.

import { find, preferences, setText } from "../dom.js";
import { scrollWithin } from "../elements.js";
import { t } from "../messages.js";
import { callPatiently } from "./calls.js";
import { firstMiss } from "./exercises.js";
import { BEAT_NORMAL, Lesson } from "./lesson.js";
import * as viewer from "./viewer.js";

const summary = find("#checked");

/** Tells whether code has changed, without keeping it. It is never 0. @param {string} code */
function fingerprint(code) {
  let hash = 0;
  for (let index = 0; index < code.length; index++)
    hash = (hash * 31 + code.charCodeAt(index)) >>> 0;
  return hash + 1;
}

export class Checklist {
  #lessons;
  #stage;
  #library;
  /** Names the bot and the board that the marks are for. */
  #key = "";
  /** The fingerprints of the code that was checked, and of that which last played Normal. */
  #code = { checked: 0, matched: 0 };

  /** @param {import("./stage.js").Stage} stage @param {import("./library.js").Library} library */
  constructor(stage, library) {
    this.#stage = stage;
    this.#library = library;
    this.#lessons = [...document.querySelectorAll("[data-idea]")].map(
      (item) => new Lesson(item.getAttribute("data-idea") ?? "", stage),
    );
    library.addEventListener("change", () => this.#followEdits());
    find("#shape").addEventListener("change", () => this.#followEdits());
    this.#followEdits();
  }

  /** Call it as a match begins. @returns {(isWon: boolean) => void} marks the result, if it was against Normal */
  expectMatch() {
    const [key, matched] = [this.#key, fingerprint(this.#library.current.code)];
    return (isWon) => {
      if (key !== this.#key) return;
      this.#code.matched = matched;
      this.#lesson(BEAT_NORMAL)?.set(isWon ? "passed" : "failed");
      this.#remember();
    };
  }

  /** Puts each step's positions to the bot, until it misses one. @param {AbortSignal} signal */
  async check(signal) {
    const { board, timeMs, own, usesOpenings } = this.#stage.choices;
    const [key, checked] = [this.#key, fingerprint(this.#library.current.code)];
    for (const lesson of this.#lessons) if (lesson.idea !== BEAT_NORMAL) lesson.set("unasked");
    setText(summary, t("workshop-checking"));
    viewer.say(t("workshop-checking"));
    let isComplete = false;
    try {
      /** @type {import("../../../types/api.js").Step[]} */
      const steps = await callPatiently(signal, "GET", `steps?board=${board}`);
      for (const { idea, exercises } of steps) {
        this.#lesson(idea)?.set("asking");
        const missed = await firstMiss(exercises, { board, timeMs, own }, !usesOpenings, signal);
        if (this.#key !== key) return viewer.say(t("workshop-stopped"));
        // An error in the code says nothing of the bot's ideas.
        if (missed?.forfeit && (missed.forfeit.fault?.line || !missed.forfeit.given)) {
          await this.#stage.open(missed);
          return viewer.say(t("workshop-mend-first"), "loss");
        }
        if (missed) this.#lesson(idea)?.set("failed", missed);
        else this.#lesson(idea)?.set(exercises.length > 0 ? "passed" : "absent");
        // The later steps would only wait for the same time-out again.
        if (missed?.forfeit) break;
      }
      isComplete = true;
    } finally {
      if (!isComplete) this.#recall();
    }
    this.#code.checked = checked;
    this.#remember();
    viewer.say(this.#advice);
    await this.#openNext()?.showMissed();
  }

  /** @param {string} idea */
  #lesson(idea) {
    return this.#lessons.find((lesson) => lesson.idea === idea);
  }

  /** The first step that the bot has not passed. */
  get #next() {
    return this.#lessons.find(({ state }) => !["passed", "earlier", "absent"].includes(state));
  }

  get #advice() {
    const next = this.#next;
    return next ? t("workshop-next-step", { idea: next.title }) : t("workshop-all-steps");
  }

  #openNext() {
    const next = this.#next;
    for (const lesson of this.#lessons) lesson.details.open = lesson === next;
    if (next) scrollWithin(find("#steps"), next.item, 1.5 * find("#check").offsetHeight);
    return next;
  }

  #remember() {
    const states = Object.fromEntries(this.#lessons.map(({ idea, state }) => [idea, state]));
    preferences.set(this.#key, JSON.stringify({ states, code: this.#code }));
    this.#compareCode();
  }

  #recall() {
    const { states, code } = JSON.parse(preferences.get(this.#key) ?? "{}");
    for (const lesson of this.#lessons) lesson.set(states?.[lesson.idea] ?? "unasked");
    this.#code = code ?? { checked: 0, matched: 0 };
    this.#compareCode();
  }

  /** A mark says nothing of another bot or board. */
  #followEdits() {
    const key = `workshop.steps.${this.#library.current.id}.${this.#stage.choices.board}`;
    if (key === this.#key) return this.#compareCode();
    this.#key = key;
    this.#recall();
    if (this.#code.checked) this.#openNext();
  }

  /** Says so if the marks are those of other code. */
  #compareCode() {
    if (this.#lessons.some(({ state }) => state === "asking")) return;
    const [now, match] = [fingerprint(this.#library.current.code), this.#lesson(BEAT_NORMAL)];
    if (match?.state === "passed" && now !== this.#code.matched) match.set("earlier");
    if (!this.#code.checked) setText(summary, t("workshop-check-lead"));
    else setText(summary, now === this.#code.checked ? this.#advice : t("workshop-check-again"));
  }
}
