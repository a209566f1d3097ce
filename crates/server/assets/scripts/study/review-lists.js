// The parts of the review page that show the whole game: the chart, accuracy, and the lists of moves.

import { colourAt } from "../board.js";
import { find, setText } from "../dom.js";
import { ideaName, verdictName } from "../lesson/words.js";
import { LOCALE, t } from "../messages.js";
import { drawChart } from "./chart.js";
import { movesOf, standingIn } from "./review-words.js";

/** @typedef {import("../../../types/api.js").Review} Review */

const PERCENT = new Intl.NumberFormat(LOCALE, { style: "percent" });

/** @type {Record<string, string>} */
const SIGNS = { best: "✓", slip: "?!", doubtful: "?!", mistake: "?", blunder: "??" };

/**
 * Makes a list hold one button for each entry. Buttons are kept, so that none loses the focus.
 * @param {Element} list @param {number} current
 * @param {{ number: number, text: string, classes: string, label?: string }[]} entries
 */
function fill(list, current, entries) {
  while (list.children.length > entries.length) list.lastChild?.remove();
  entries.forEach(({ number, text, classes, label }, index) => {
    const button = list.children[index] ?? list.appendChild(document.createElement("button"));
    Object.assign(button, { type: "button", value: number, className: classes });
    setText(button, text);
    if (label) button.setAttribute("aria-label", label);
    button.setAttribute("aria-current", `${number === current}`);
  });
}

/** @param {Review} review @param {import("../api.js").Colour} side @param {number} ply the move that is shown */
export function drawLists(review, side, ply) {
  const judged = review.moves.map((move, index) => ({
    ...move,
    verdict: standingIn(review, index + 1),
  }));
  drawChart(find("#chart"), judged, ply);
  for (const [colour, share] of Object.entries(review.accuracy)) {
    setText(find(`#accuracy-${colour}`), share === null ? "–" : PERCENT.format(share));
  }
  const all = judged.map(({ column, verdict }, index) => ({
    number: index + 1,
    text: `${column}${SIGNS[verdict] ?? ""}`,
    classes: `${colourAt(index)} ${verdict}`,
    label: t("review-move-label", { number: index + 1, column, verdict }),
  }));
  fill(find("#verdicts"), ply, all);

  const errors = movesOf(review, side).flatMap(({ move: { warning, explanation }, number }) => {
    if (!warning || !review.done) return [];
    const name = explanation ? ideaName(explanation) : verdictName(warning);
    return { number, text: t("review-error", { number, name }), classes: warning };
  });
  fill(find("#errors"), ply, errors);
}

/** @param {(number: number) => void} listener gets the number of a move that is chosen in any of them */
export function onChooseMove(listener) {
  find("#chart").addEventListener("click", ({ target }) => {
    const index = [...find("#chart").children].indexOf(/** @type {Element} */ (target));
    if (index >= 0) listener(index + 1);
  });
  for (const list of [find("#verdicts"), find("#errors")]) {
    list.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) listener(Number(target.value));
    });
  }
}
