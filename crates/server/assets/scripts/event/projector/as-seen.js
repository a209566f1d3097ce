// Bots play faster than a room can follow. Until a match has been replayed, its result is held back.

/**
 * @typedef {import("../../live-event.js").SiteEvent} SiteEvent
 * @typedef {import("../../live-event.js").EventMatch} EventMatch
 */

/**
 * The event as far as the room has seen it.
 * @param {SiteEvent} event @param {number} round the one that is shown
 * @param {(match: EventMatch) => boolean} isUnseen
 * @returns {SiteEvent}
 */
export function asSeen(event, round, isUnseen) {
  const isHeldBack = (/** @type {EventMatch} */ match) =>
    match.round === round && match.state !== "playing" && isUnseen(match);
  if (round === event.round && !event.matches.some(isHeldBack)) return event;
  /** @type {EventMatch[]} */
  const matches = event.matches
    .filter((match) => match.round <= round)
    .map((match) =>
      isHeldBack(match) ? { ...match, state: "playing", points: [0, 0], advances: null } : match,
    );

  /** @type {Map<string | null, number>} */
  const totals = new Map();
  for (const { players, points, state } of matches) {
    if (state === "playing") continue;
    players.forEach((player, side) => {
      totals.set(player, (totals.get(player) ?? 0) + points[side]);
    });
  }
  const scored = event.standings
    .map((standing) => ({ ...standing, points: totals.get(standing.player) ?? 0 }))
    .sort((a, b) => b.points - a.points || a.seed - b.seed);
  const standings = scored.map((standing) => ({
    ...standing,
    rank: scored.findIndex(({ points }) => points === standing.points) + 1,
  }));
  const isOver = matches.every(({ state }) => state !== "playing");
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
