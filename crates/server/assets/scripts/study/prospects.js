// What a column leads to, in words.

/**
 * @typedef {import("../../../types/api.js").Prospect} Prospect
 */

/** As in "wins in 3". @param {Prospect} prospect */
export function prospectText({ outcome, moves_to_win: moves }) {
  if (!outcome) return "is not proven";
  if (outcome === "draw") return "draws";
  if (outcome === "win" && moves === 1) return "wins at once";
  return `${outcome === "win" ? "wins" : "loses"}${moves ? ` in ${moves}` : ""}`;
}

/** The proven column with the best score, and of equals the most central. @param {Prospect[]} prospects @param {number} width */
export function bestOf(prospects, width) {
  const worth = (/** @type {Prospect} */ { column, outcome, score }) =>
    (score ?? { win: 0.5, draw: 0, loss: -0.5 }[outcome ?? "draw"]) -
    Math.abs(2 * column - width - 1) / 100;
  return prospects.toSorted((one, other) => worth(other) - worth(one)).at(0);
}
