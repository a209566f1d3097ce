// Bots play faster than a room can follow. Until a match has been shown, its result is held back.

/**
 * @typedef {import("../../live-event.js").SiteEvent} SiteEvent
 * @typedef {import("../../live-event.js").EventMatch} EventMatch
 */

/** Ranks by the points of finished matches alone. @param {SiteEvent} event @param {EventMatch[]} matches */
function standingsFrom(event, matches) {
  /** @type {Map<string | null, number>} */
  const totals = new Map();
  for (const { players, points } of matches.filter(({ state }) => state !== "playing")) {
    for (const side of [0, 1])
      totals.set(players[side], (totals.get(players[side]) ?? 0) + points[side]);
  }
  const scored = event.standings
    .filter(({ state }) => state !== "removed")
    .map((standing) => ({ ...standing, points: totals.get(standing.player) ?? 0 }))
    .sort((a, b) => b.points - a.points || a.seed - b.seed);
  return scored.map((standing) => ({
    ...standing,
    rank: scored.findIndex(({ points }) => points === standing.points) + 1,
  }));
}

/**
 * The event as far as the room has seen it.
 * @param {SiteEvent} event @param {number} round the one that is shown
 * @param {(match: EventMatch) => boolean} isUnseen
 * @returns {SiteEvent}
 */
export function asSeen(event, round, isUnseen) {
  /** @type {EventMatch[]} */
  const matches = event.matches
    .filter((match) => match.round <= round)
    .map((match) =>
      match.round === round && isUnseen(match)
        ? { ...match, state: "playing", advances: null }
        : match,
    );
  const isOver = matches.every(({ state }) => state !== "playing");
  if (isOver && round === event.round) return event;
  // People's games are shown as they are played, so their standings give nothing away.
  const standings = event.entrants === "people" ? event.standings : standingsFrom(event, matches);
  return {
    ...event,
    status: "running",
    round,
    round_over: isOver,
    next_round_in_ms: null,
    matches,
    standings,
  };
}
