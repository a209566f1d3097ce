// The organiser's card: the invitation, the next round, who is missing and what holds a round up.

import { reloadWithNotice } from "../address.js";
import { copyOnClick } from "../clipboard.js";
import { find, setText, sleep } from "../dom.js";
import { element } from "../elements.js";
import { runningGame, takesEntrants } from "../live-event.js";
import { isolate, t } from "../messages.js";
import { offerEntrantDialog } from "./entrant-dialog.js";
import { showList } from "./list.js";
import { nextRoundButton } from "./next-round.js";
import { offerTools } from "./tools.js";
import { link, nameElement, nameOf, pairText } from "./words.js";

/**
 * @typedef {import("../live-event.js").LiveEvent} LiveEvent
 * @typedef {import("../api.js").Game} Game
 */

/** Moves do not change the event, so its running games are read this often. */
const GAMES_POLL_MS = 2000;
/** As many as one request may name. */
const MOST_GAMES = 64;

/** @param {LiveEvent} live @param {Map<string, Game>} games the running games, as far as they are known */
function drawDelays({ event }, games) {
  const playing = event.matches.filter(({ state }) => state === "playing").slice(0, MOST_GAMES);
  const missing = event.standings.filter(({ state }) => state === "away").map(({ name }) => name);
  const rows = playing.map((match) => {
    const id = runningGame(match) ?? "";
    const game = games.get(id);
    const awaited = game?.clock_waits_for && game.players[game.clock_waits_for];
    const name = awaited && nameOf(event, awaited.id);
    if (name) missing.push(name);
    const moves = game && t("event-moves-played", { count: game.moves.length - game.start.length });
    const note = name ? t("event-waiting-for", { name: isolate(name) }) : (moves ?? "");
    return { id, pair: pairText(event, match), note };
  });
  find("#holding-up").hidden = rows.length === 0;
  showList(find("#holding-up ul"), rows, ({ id, pair, note }) =>
    element("li", "", link(`/game/${id}`, "", pair), element("span", "note", note)),
  );
  find("#missing").hidden = missing.length === 0 || event.status === "finished";
  showList(find("#missing ul"), missing, (name) => element("li", "", nameElement(name)));
}

/** @param {LiveEvent} live */
async function showDelays(live) {
  /** @type {Map<string, Game>} */
  let games = new Map();
  live.watch(() => drawDelays(live, games));
  while (!live.isStopped) {
    const ids = live.event.matches.flatMap((match) => runningGame(match) ?? []);
    if (ids.length > 0 && !document.hidden) {
      const found = await live.readGames(ids.slice(0, MOST_GAMES));
      games = new Map(found.map((game) => [game.id, game]));
      if (!live.isStopped) drawDelays(live, games);
    }
    await sleep(GAMES_POLL_MS);
  }
}

/** @param {LiveEvent} live */
export async function organise(live) {
  // The organiser's own game has opened meanwhile.
  if (live.isStopped) return;
  const address = `${find("#event").dataset.origin}/event/${live.event.id}`;
  const drawButton = nextRoundButton(live);
  live.watch((event) => {
    if (!event.organiser) {
      live.stop();
      return reloadWithNotice(t("event-no-longer-organiser"));
    }
    for (const part of ["#invitation", "#copy-invitation"]) {
      find(part).hidden = !(takesEntrants(event) && event.door_open);
    }
    setText(find("#invitation .code"), event.code ?? "");
    find("#choose-entrant").hidden = event.standings.length === 0;
    drawButton(event);
  });
  copyOnClick(find("#copy-invitation"), () => `${address}?code=${live.event.code}`);
  offerTools(live, address);
  offerEntrantDialog(live);
  showDelays(live);
  if (live.event.entrants === "bots") (await import("./bots/organiser.js")).organiseBots(live);
}
