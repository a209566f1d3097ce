// Why a handed-in bot lost a game by failing. Only its author and the organisers are told.

import { request } from "../../api.js";
import { find } from "../../dom.js";
import { element } from "../../elements.js";
import { isolate, t } from "../../messages.js";
import { showList } from "../list.js";
import { link, roundName } from "../words.js";

/**
 * @typedef {import("../../live-event.js").SiteEvent} SiteEvent
 * @typedef {import("../../../../types/api.js").HandedInBot} HandedInBot
 * @typedef {{ cause: string, detail?: string | null, traceback?: string | null, line?: number | null }} Fault
 */

/** Advice, and then Python's own words. @param {SiteEvent} event @param {Fault} fault */
export function faultElement(event, { cause, detail, traceback, line }) {
  const advice = t("event-fault", {
    cause,
    detail: isolate(detail ?? ""),
    line: line ?? 1,
    last: (find("#event").dataset.layout ?? "").indexOf("/") - 1,
    seconds: event.bot_time_ms / 1000,
  });
  const python = traceback ? Object.assign(element("pre", "", traceback), { tabIndex: 0 }) : "";
  return element("div", "fault", element("p", "", advice), python);
}

/** Keeps itself up to date for as long as it is in the page. @param {import("../../live-event.js").LiveEvent} live @param {string} player */
export function forfeitList(live, player) {
  const list = element("div", "forfeits");
  let known = -1;
  live.watch(async (event) => {
    const own = event.matches.filter(({ players }) => players.includes(player));
    const ended = own.flatMap(({ results }) => results).filter((result) => result !== "playing");
    if (ended.length === known || (known >= 0 && !list.isConnected)) return;
    known = ended.length;
    /** @type {HandedInBot | null} */
    const bot = await request("GET", `${live.path}/bots/${player}`).catch(() => null);
    if (!bot) known = -1;
    if (!bot) return;
    showList(list, bot.forfeits, ({ game, fault }) => {
      const round = own.find(({ games }) => games.includes(game))?.round ?? event.round;
      const title = t("event-forfeit", { round: roundName(event, round) });
      const watch = link(`/game/${game}`, "", t("event-see-game"));
      const details = element("details", "", element("summary", "", title));
      details.append(faultElement(event, fault), watch);
      return details;
    });
    for (const details of list.querySelectorAll("details"))
      details.open = details === list.firstChild;
  });
  return list;
}
