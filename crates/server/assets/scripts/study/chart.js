// Who was winning after each move: Red's wins rise from the line, and Yellow's hang below it.

import { colourAt } from "../board.js";
import { sentences, t } from "../messages.js";

/** @typedef {import("../../../types/api.js").ReviewedMove} Judged */

/** The score from which a win is drawn at full height. */
const FULL_HEIGHT = 15;

/** An estimate within this of a half is called level. */
const LEVEL_WITHIN = 0.1;

/** Who leads after a move, and by how much, from 0 to 1. @param {Judged} move @param {number} ply */
function leadOf({ score, estimate }, ply) {
  if (estimate) {
    const margin = Math.abs(estimate - 0.5);
    const side = colourAt(estimate > 0.5 ? ply : ply + 1);
    const leader = `estimated-${margin < LEVEL_WITHIN ? "level" : side}`;
    return { classes: `${side} estimate`, leader, lead: 2 * margin };
  }
  const leader = score ? colourAt(score > 0 ? ply : ply + 1) : score === 0 ? "level" : "unknown";
  const lead = 0.35 + 0.65 * Math.min(1, Math.abs(score ?? 0) / FULL_HEIGHT);
  return { classes: leader, leader, lead };
}

/** @param {HTMLElement} chart @param {Judged[]} moves @param {number} current the ply that is shown */
export function drawChart(chart, moves, current) {
  /** What is said of each move that changed who was winning. @type {string[]} */
  const changes = [];
  let lastLeader = "";
  moves.forEach((move, ply) => {
    const bar = /** @type {HTMLElement} */ (
      chart.children[ply] ?? chart.appendChild(document.createElement("span"))
    );
    const { classes, leader, lead } = leadOf(move, ply);
    bar.className = `${classes} ${move.verdict}${ply + 1 === current ? " current" : ""}`;
    bar.style.setProperty("--lead", `${lead}`);
    bar.title = t("review-chart-move", { number: ply + 1, leader });
    if (leader !== lastLeader) changes.push(bar.title);
    lastLeader = leader;
  });
  chart.setAttribute("aria-label", sentences(t("review-chart"), ...changes));
}
