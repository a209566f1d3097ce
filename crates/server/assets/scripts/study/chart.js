// Who was winning after each move: Red's wins rise from the line, and Yellow's hang below it.

import { colourAt } from "../board.js";
import { sentences, t } from "../messages.js";

/** @typedef {import("./review-words.js").Judged} Judged */

/** The score from which a win is drawn at full height. */
const FULL_HEIGHT = 15;

/** @param {HTMLElement} chart @param {Judged[]} moves @param {number} current the ply that is shown */
export function drawChart(chart, moves, current) {
  /** What is said of each move that changed who was winning. @type {string[]} */
  const changes = [];
  let lastLeader = "";
  moves.forEach(({ score, verdict }, ply) => {
    const bar = /** @type {HTMLElement} */ (
      chart.children[ply] ?? chart.appendChild(document.createElement("span"))
    );
    const leader = score ? colourAt(score > 0 ? ply : ply + 1) : score === 0 ? "level" : "unknown";
    bar.className = `${leader} ${verdict}${ply + 1 === current ? " current" : ""}`;
    bar.style.setProperty(
      "--lead",
      `${0.35 + 0.65 * Math.min(1, Math.abs(score ?? 0) / FULL_HEIGHT)}`,
    );
    bar.title = t("review-chart-move", { number: ply + 1, leader });
    if (leader !== lastLeader) changes.push(bar.title);
    lastLeader = leader;
  });
  chart.setAttribute("aria-label", sentences(t("review-chart"), ...changes));
}
