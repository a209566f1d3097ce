// Who was winning after each move: Red's wins rise from the line, and Yellow's hang below it.

import { capital, colourAt } from "../board.js";

/** @typedef {import("./review.js").Judged} Judged */

/** The score from which a win is drawn at full height. */
const FULL_HEIGHT = 15;

/** @param {HTMLElement} chart @param {Judged[]} moves @param {number} current the ply that is shown */
export function drawChart(chart, moves, current) {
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
    const state = score ? `${capital(leader)} is winning` : leader;
    bar.title = `Move ${ply + 1}: ${state}`;
  });
  const changes = [...chart.children]
    .map((bar) => bar.getAttribute("title") ?? "")
    .filter((title, ply, all) => title.split(":")[1] !== all[ply - 1]?.split(":")[1]);
  chart.ariaLabel = `Who was winning. ${changes.join(". ")}`;
}
