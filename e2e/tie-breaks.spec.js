// A Swiss event's standings, beside those of the library `tournament-organizer`.

import Manager from "tournament-organizer";
import { expect, test } from "./support/fixtures.js";

/** Each player's rank, points, Buchholz and Sonneborn–Berger, from the library's scores. */
function peerStandings({ matches, standings, round }) {
  const matchesOf = (player) =>
    matches.flatMap(({ players, points, state }, id) => {
      const side = players.indexOf(player);
      if (side < 0) return [];
      const [win, draw, loss] = [1, 0.5, 0].map((score) => Number(points[side] === score));
      return { id: `${id}`, opponent: players[1 - side], bye: state === "bye", win, draw, loss };
    });
  const peer = new Manager().loadTournament({
    round,
    scoring: { win: 1, draw: 0.5, loss: 0, bye: 1 },
    stageOne: { format: "swiss" },
    stageTwo: {},
    players: standings.map(({ player }) => ({ id: player, matches: matchesOf(player) })),
    matches: matches.map(({ round }, id) => ({ id: `${id}`, round, match: id, active: false })),
  });
  // It calls Buchholz by its other name.
  const rows = peer.getStandings().map(({ player, matchPoints, tiebreaks }) => ({
    id: player.getId(),
    scores: [matchPoints, tiebreaks.solkoff, tiebreaks.sonnebornBerger],
  }));
  const isAhead = (one, other) => one.map((score, at) => score - other[at]).find(Boolean) > 0;
  const rankOf = (scores) => 1 + rows.filter((row) => isAhead(row.scores, scores)).length;
  return Object.fromEntries(rows.map(({ id, scores }) => [id, [rankOf(scores), ...scores]]));
}

for (const [entrants, rounds] of [
  [8, 7],
  [13, 5],
  [24, 5],
]) {
  test(`a Swiss of ${entrants} with draws and a late entrant is ranked as by the peer`, async ({
    server,
  }) => {
    async function call(token, path, body = {}) {
      const headers = token ? { authorization: `Bearer ${token}` } : {};
      const response = await fetch(server.url + path, {
        method: "POST",
        headers,
        body: JSON.stringify(body),
      });
      expect(response.ok, path).toBe(true);
      return response.json();
    }
    const guest = async () => (await call(null, "/api/guests")).token;
    const organiser = await guest();
    let event = await call(organiser, "/api/events", {
      name: "Ties",
      entrants: "people",
      format: "swiss",
      rounds,
    });
    const join = async (name) =>
      call(await guest(), "/api/events/join", { code: event.code, name });
    const act = (action) => call(organiser, `/api/events/${event.id}/actions`, action);
    for (let number = 1; number <= entrants; number++) await join(`Entrant ${number}`);

    let random = entrants;
    for (let round = 1; round <= rounds; round++) {
      if (round === 3) await join("Late");
      event = await act({ type: "next_round" });
      for (const { players } of event.matches.filter(({ state }) => state === "playing")) {
        random = (random * 48_271) % 2_147_483_647;
        event = await act({ type: "correct", round, player: players[0], points: (random % 3) / 2 });
      }
      const rows = event.standings.map((row) => [
        row.player,
        [row.rank, row.points, row.buchholz, row.sonneborn_berger],
      ]);
      expect(Object.fromEntries(rows)).toEqual(peerStandings(event));
    }
    expect(event.status).toBe("finished");
  });
}
