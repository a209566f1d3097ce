// How an event, its entrants and its matches are put into words.

import { element } from "../elements.js";
import { isolate, numberText, sentences, t } from "../messages.js";

/**
 * @typedef {import("../live-event.js").SiteEvent} SiteEvent
 * @typedef {import("../live-event.js").EventMatch} EventMatch
 */

/** @param {SiteEvent} event @param {string | null} player */
export const standingOf = (event, player) =>
  event.standings.find((standing) => standing.player === player);

/** @param {SiteEvent} event @param {string | null} player */
export const nameOf = (event, player) => standingOf(event, player)?.name ?? "";

/** A name that is cut short where it does not fit. @param {string} name */
export const nameElement = (name) =>
  Object.assign(element("bdi", "short", name), { translate: false });

/** @param {string} href @param {string} className @param {...(Node | string)} children */
export const link = (href, className, ...children) =>
  Object.assign(element("a", className, ...children), { href });

/** @param {SiteEvent} event @param {number} round */
export function roundName({ format, rounds }, round) {
  const fromEnd = rounds - round;
  const hasName = format === "knockout" && fromEnd <= 2;
  return hasName ? t("event-last-rounds", { fromEnd }) : t("event-round-of", { round, rounds });
}

/** Where the event stands, in one line. @param {SiteEvent} event */
export function progressText(event) {
  const { status, round, matches } = event;
  if (status === "open") return t("event-waiting-to-start", { count: event.entrant_count });
  if (status === "finished") return t(event.ended_early ? "event-ended-early" : "event-finished");
  const name = roundName(event, round);
  if (event.round_over) return t("event-round-over", { name });
  const isBrief = event.standings.length < event.entrant_count;
  const count = matches.filter(({ state }) => state === "playing").length;
  return isBrief ? name : t("event-round-running", { name, count });
}

/** @param {SiteEvent} event @param {EventMatch} match */
export const pairText = (event, { players }) =>
  t("event-pair", {
    first: isolate(nameOf(event, players[0])),
    second: isolate(nameOf(event, players[1])),
  });

/** What the score alone does not say. @param {SiteEvent} event @param {EventMatch} match */
export function matchNote(event, { state, points, advances }) {
  const isBySeed = advances && points[0] === points[1] && state !== "bye";
  return sentences(
    state !== "played" && t("event-match-state", { state }),
    isBySeed && t("event-through-on-seed", { name: isolate(nameOf(event, advances)) }),
  );
}

/** @param {[number, number] | number[]} points */
export const scoreText = (points) => points.map(numberText).join("–");

/** Whether a finished event got far enough to have a first place. @param {SiteEvent} event */
export const hasWinner = ({ standings, format, ended_early }) =>
  standings[0]?.points > 0 && !(ended_early && format === "knockout");
