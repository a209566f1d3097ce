// Keys and buttons that several pages share.

import { find } from "./dom.js";

/** @param {KeyboardEvent} event */
function isForThePage({ ctrlKey, metaKey, altKey, target }) {
  const isTyping =
    target instanceof Element &&
    target.matches("textarea, select, input:not([type=checkbox]):not([type=radio])");
  return !(ctrlKey || metaKey || altKey || isTyping || document.querySelector("dialog[open]"));
}

/** Lets a column's number play it. @param {import("./board.js").FourBoard} board */
export function playByNumber(board) {
  addEventListener("keydown", (event) => {
    if (
      board.isConnected &&
      isForThePage(event) &&
      /^[0-9a-c]$/i.test(event.key) &&
      !event.repeat
    ) {
      board.choose(Number.parseInt(event.key, 13) || 10);
    }
  });
}

/**
 * Ties the four replay buttons, the arrows, Home and End to stepping through moves.
 * @param {(by: number) => void} step gets ±1, or ±Infinity for either end
 * @param {() => boolean} [wantsKeys]
 * @returns {(at: number, length: number) => void} greys out the buttons that would do nothing
 */
export function stepper(step, wantsKeys = () => true) {
  const controls = /** @type {const} */ ([
    [find("#first"), "Home", -Infinity],
    [find("#back"), "ArrowLeft", -1],
    [find("#forward"), "ArrowRight", 1],
    [find("#last"), "End", Infinity],
  ]);
  for (const [button, key, by] of controls) {
    button.addEventListener("click", () => step(by));
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== key || !isForThePage(event) || !wantsKeys()) return;
      event.preventDefault();
      step(by);
    };
    addEventListener("keydown", onKey, { capture: true });
  }
  return (at, length) => {
    for (const [button, , by] of controls) {
      button.setAttribute("aria-disabled", `${at === (by < 0 ? 0 : length)}`);
    }
  };
}
