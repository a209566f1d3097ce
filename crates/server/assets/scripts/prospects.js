// What a column leads to.

/**
 * @typedef {import("../../types/api.js").Prospect} Prospect
 */

/** The arguments of a message that chooses its words by `$prospect`. @param {Prospect} prospect */
export function prospectArguments({ column, outcome, moves_to_win: moves }) {
  const wins = moves === 1 ? "wins-at-once" : moves ? "wins-in" : "wins";
  const kinds = { win: wins, draw: "draws", loss: moves ? "loses-in" : "loses" };
  return { column, moves: moves ?? 0, prospect: outcome ? kinds[outcome] : "unproven" };
}

/** The proven column with the best score, and of equals the most central. @param {Prospect[]} prospects @param {number} width @returns {Prospect | undefined} */
export function bestOf(prospects, width) {
  const worth = (/** @type {Prospect} */ { column, outcome, score }) =>
    (score ?? { win: 0.5, draw: 0, loss: -0.5 }[outcome ?? "draw"]) -
    Math.abs(2 * column - width - 1) / 100;
  return [...prospects].sort((one, other) => worth(other) - worth(one))[0];
}
