// The coach's card, which covers the game's controls while it is open.

import { find, setText } from "../dom.js";
import { SETTLING_MS } from "../game/controls.js";
import { t } from "../messages.js";

export class Card {
  #element = Object.assign(document.createElement("section"), { id: "lesson", hidden: true });
  #heading = Object.assign(document.createElement("h2"), { tabIndex: -1 });
  #text = document.createElement("p");
  #readyAt = 0;

  /** @param {Record<"onTakeBack" | "onStep" | "onPlayOn", () => unknown>} listeners */
  constructor({ onTakeBack, onStep, onPlayOn }) {
    const takeBack = this.#button(t("coach-take-back"), "undo", onTakeBack);
    takeBack.className = "primary";
    this.stepButton = this.#button("", "eye", onStep);
    const row = Object.assign(document.createElement("div"), { className: "row" });
    row.append(takeBack, this.stepButton, this.#button(t("coach-play-on"), "tick", onPlayOn));
    this.#element.className = "card";
    const legend = Object.assign(document.createElement("small"), {
      textContent: t("coach-marks"),
    });
    this.#element.append(this.#heading, this.#text, legend, row);
    this.#element.addEventListener("keydown", ({ key }) => key === "Escape" && onPlayOn());
    find(".panel").before(this.#element);
  }

  /** @param {string} heading @param {string} text @param {string} stepLabel empty if there is no line */
  show(heading, text, stepLabel) {
    setText(this.#heading, heading);
    setText(this.#text, text);
    setText(this.stepButton, stepLabel);
    this.stepButton.hidden = !stepLabel;
    if (!this.#element.hidden) return;
    Object.assign(this.#element, { hidden: false, style: "" });
    // The steps of a line have shorter texts, and the buttons must not move between them.
    this.#element.style.minHeight = `${this.#element.offsetHeight}px`;
    this.#readyAt = performance.now() + SETTLING_MS;
    this.#heading.focus();
  }

  hide() {
    this.#element.hidden = true;
  }

  /**
   * It ignores taps while the card settles, and while its last tap is being sent.
   * @param {string} textContent @param {string} icon @param {() => unknown} listener
   */
  #button(textContent, icon, listener) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent });
    button.dataset.icon = icon;
    button.addEventListener("click", async () => {
      if (performance.now() < this.#readyAt) return;
      this.#readyAt = Infinity;
      await listener();
      this.#readyAt = 0;
    });
    return button;
  }
}
