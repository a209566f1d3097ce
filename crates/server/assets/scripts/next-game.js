// An entrant's game opens by itself, from the event's page and from its games and reviews.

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

/** Calls `open` once for each game that the visitor is given. @param {LiveEvent} live @param {(id: string) => void} open */
export function onNextGame(live, open) {
  let latest = "";
  live.watch((event) => {
    const id = runningGame(currentMatch(event, myId()));
    if (!id || id === latest) return;
    latest = id;
    if (isFirstSight(id)) open(id);
  });
}

/** As `onNextGame`, on a page that has only the event's id. @param {string} eventId @param {(id: string) => void} open */
export async function followEvent(eventId, open) {
  while (myId()) {
    /** @type {import("./live-event.js").SiteEvent | ApiError} */
    const event = await request("GET", `/api/events/${eventId}?brief=true`).catch((error) => error);
    if (event instanceof ApiError) {
      if (!event.isTemporary) return;
      await sleep(RETRY_MS);
      continue;
    }
    if (event.status === "finished" || !event.mine.includes(myId())) return;
    const live = new LiveEvent(event, { isBrief: true });
    onNextGame(live, open);
    return live.watch(({ status }) => status === "finished" && live.stop());
  }
}
