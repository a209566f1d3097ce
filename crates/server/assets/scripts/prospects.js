// What a column leads to.

/**
 * @typedef {import("../../types/api.js").Prospect} Prospect
 */

/** An estimate as a whole percentage. @param {number | null} share */
export const percentOf = (share) => Math.round(100 * (share ?? 0));

/** The arguments of a message that chooses its words by `$prospect`. @param {Prospect} prospect */
export function prospectArguments({ column, outcome, moves_to_win: moves, estimate }) {
  const wins = moves === 1 ? "wins-at-once" : moves ? "wins-in" : "wins";
  const kinds = { win: wins, draw: "draws", loss: moves ? "loses-in" : "loses" };
  const prospect = outcome ? kinds[outcome] : estimate ? "estimated" : "unproven";
  return { column, moves: moves ?? 0, percent: percentOf(estimate), prospect };
}

/** The column with the best score or estimate, and of equals the most central. @param {Prospect[]} prospects @param {number} width @returns {Prospect | undefined} */
export function bestOf(prospects, width) {
  const worth = (/** @type {Prospect} */ { column, outcome, score, estimate }) =>
    (score ?? (outcome ? { win: 1, draw: 0.5, loss: 0 }[outcome] : (estimate ?? 0.5)) - 0.5) -
    Math.abs(2 * column - width - 1) / 10_000;
  return [...prospects].sort((one, other) => worth(other) - worth(one))[0];
}
