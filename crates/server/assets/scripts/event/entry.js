// The form with which a person joins, or hands in a bot.

import { replaceAddress } from "../address.js";
import { find, onSubmit, setText } from "../dom.js";
import { takesEntrants } from "../live-event.js";
import { t } from "../messages.js";
import { standingOf } from "./words.js";

/** @typedef {import("../live-event.js").SiteEvent} SiteEvent */

/** The visitor's own entry, if it has code that they could replace. @param {SiteEvent} event */
const handedIn = (event) =>
  event.mine
    .map((player) => standingOf(event, player))
    .find((standing) => standing?.kind === "handed_in" && standing.state !== "removed");

/** Why the visitor cannot join or hand in now, or "" if they can. @param {SiteEvent} event */
function obstacle(event) {
  if (event.status === "finished") return t("error-event-over");
  if (handedIn(event)) {
    if (event.source_locked) return t("error-source-locked");
    return event.status === "open" || event.round_over ? "" : t("error-source-in-use");
  }
  if (!takesEntrants(event)) return t("error-event-started");
  return event.door_open || event.organiser ? "" : t("error-event-closed");
}

/** @param {import("../live-event.js").LiveEvent} live */
export function offerEntry(live) {
  const isForBots = live.event.entrants === "bots";
  const givenCode = new URLSearchParams(location.search).get("code");
  const handIn = isForBots ? import("./bots/hand-in.js") : null;
  let needsCode = !givenCode;

  live.watch((event) => {
    const [reason, isReplacing] = [obstacle(event), Boolean(handedIn(event))];
    const isIn = event.mine.length > 0;
    const isWanted = !isIn || isReplacing;
    // Nobody who is typing loses the form, so that they see what becomes of it.
    find("#entry").hidden =
      !isWanted || (reason !== "" && !find("#entry").matches(":focus-within"));
    const isQuiet = isIn || event.organiser || event.status === "finished";
    find("#no-entry").hidden = reason === "" || Boolean(isQuiet) || !find("#entry").hidden;
    setText(find("#no-entry span"), reason);
    find("#entry-code").hidden = Boolean(event.code) || !needsCode;
    find("#entry-name").hidden = isReplacing;
    const purpose = isReplacing ? "replace" : event.organiser ? "organiser" : "join";
    setText(
      find("#entry-title"),
      t(isForBots ? "event-hand-in-title" : "event-join-title", { purpose }),
    );
  });

  onSubmit("#entry", async (fields) => {
    const own = handedIn(live.event);
    const code = live.event.code ?? (needsCode ? `${fields.code}` : `${givenCode}`);
    const bot = await (await handIn)?.chosenBot(live.event);
    try {
      await live.join({ code, name: own?.name ?? `${fields.name}`, ...bot });
    } catch (error) {
      // The link's code may be the one that is wrong.
      needsCode ||= Object(error).status === 404;
      find("#entry-code").hidden = Boolean(live.event.code) || !needsCode;
      throw error;
    }
    if (live.isStopped) return;
    // The address is now safe to share with people who should only watch.
    replaceAddress(location.pathname);
    if (own) return t("event-code-replaced");
    find("#mine h2").focus();
  });
  if (givenCode && !isForBots) find("#entry [name=name]").focus();
}
