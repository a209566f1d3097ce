// Who this page acts as. Nobody becomes a guest merely by looking at a page.

import { reloadWithNotice } from "./address.js";
import { ApiError, forPlayer, request, send } from "./api.js";
import { t } from "./messages.js";

/** The id of the player that the page was drawn for, or "" if it was drawn for nobody. */
export const myId = () => document.body.dataset.drawnFor?.split(".")[1] ?? "";

/**
 * Makes a visitor a guest, or takes up the guest that another tab has made.
 * @returns {Promise<boolean>} false if the page had its player already
 */
export async function identify() {
  if (myId()) return false;
  const me = await send("POST", "/api/guests?as=nobody", {}).then(
    (session) => session.player,
    async (error) => {
      if (error.code !== "player_changed") throw error;
      const player = await send("GET", "/api/me");
      if (player.kind === "guest") return player;
      reloadWithNotice(error.message);
      throw error;
    },
  );
  document.body.dataset.drawnFor = `guest.${me.id}`;
  return true;
}

/** Calls that need a guest at the same moment must get the same one. @type {Promise<unknown> | null} */
let identifying = null;

/** As `identify`, but it says so if cookies are blocked. */
export async function requirePlayer() {
  // fallback: where Safari always says true, a blocked cookie shows as being signed out
  if (!myId() && !navigator.cookieEnabled) throw new Error(t("site-needs-cookies"));
  identifying ??= identify().finally(() => {
    identifying = null;
  });
  await identifying;
}

/** A request that needs a player. @type {typeof request} */
export async function requestAsPlayer(...details) {
  await requirePlayer();
  return request(...details);
}

/** Draws the page again if its player has been signed out or replaced. */
export async function confirmPlayer() {
  if (!myId()) return;
  try {
    await send("GET", forPlayer("/api/me"));
  } catch (error) {
    if (!(error instanceof ApiError && error.isWrongPlayer)) return;
    reloadWithNotice(t(error.status === 401 ? "site-signed-out" : "site-player-changed"));
  }
}
