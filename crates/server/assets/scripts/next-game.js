// An entrant's game opens by itself, from the event's pages, its games and reviews, the home page, and
// the pages that load between-rounds.js.

import { ApiError, request } from "./api.js";
import { sleep } from "./dom.js";
import { currentMatch, LiveEvent, runningGame } from "./live-event.js";
import { myId } from "./player.js";

const STORAGE_KEY = "opened-game";
const RETRY_MS = 2000;

/** Remembers the game for this tab, so that Back does not lead straight into it again. @param {string} id */
function isFirstSight(id) {
  try {
    const last = sessionStorage.getItem(STORAGE_KEY);
    sessionStorage.setItem(STORAGE_KEY, id);
    return last !== id;
  } catch {
    return true;
  }
}

/** Tells this tab's later pages which event to follow. @param {import("./live-event.js").SiteEvent} event */
function remember({ id, entrants, status, mine }) {
  try {
    if (entrants === "people" && status !== "finished" && mine.includes(myId()))
      sessionStorage.setItem("followed-event", id);
  } catch {
    // Those pages then do not follow it.
  }
}

/** Waits for the visitor to be given a game, and then stops following the event. @param {LiveEvent} live @returns {Promise<string | null>} its id, or null if the event ends first */
export function nextGame(live) {
  return new Promise((resolve) => {
    let latest = "";
    live.watch((event) => {
      remember(event);
      if (event.status === "finished") resolve(null);
      const id = runningGame(currentMatch(event, myId()));
      if (!id || id === latest) return;
      latest = id;
      if (!isFirstSight(id)) return;
      live.stop();
      resolve(id);
    });
  });
}

/** As `nextGame`, on a page that has only the event's id. @param {string} eventId @returns {Promise<string | null>} null if the visitor has no games to come */
export async function nextGameIn(eventId) {
  while (myId()) {
    /** @type {import("./live-event.js").SiteEvent | ApiError} */
    const event = await request("GET", `/api/events/${eventId}?brief=true`).catch((error) => error);
    if (!(event instanceof ApiError)) {
      const hasMore = event.status !== "finished" && event.mine.includes(myId());
      return hasMore ? nextGame(new LiveEvent(event, { isBrief: true })) : null;
    }
    if (!event.isTemporary) break;
    await sleep(RETRY_MS);
  }
  return null;
}

/** Leaves for the game that `nextGame` or `nextGameIn` gave, if any. @param {string | null} id */
export const loadGamePage = (id) => id && location.assign(`/game/${id}`);
