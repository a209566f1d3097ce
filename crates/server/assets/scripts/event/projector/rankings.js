// The projector's lists of entrants: the names as they arrive, the leaders, and the podium.

import { find, setText } from "../../dom.js";
import { element } from "../../elements.js";
import { isolate, numberText, t } from "../../messages.js";
import { showList } from "../list.js";
import { hasWinner, nameElement } from "../words.js";

/**
 * @typedef {import("../../live-event.js").SiteEvent} SiteEvent
 * @typedef {import("../../live-event.js").Standing} Standing
 */

const MOST_NAMES = 60;
/** About how many characters fit beside the invitation, at 1 em. */
const NAMES_ROOM = 380;
const ROWS = 12;
/** A longer list is shown a page at a time, as far as a class goes. */
const MOST_PAGES = 4;
const PAGE_MS = 7000;
const MOST_NAMES_ON_A_STEP = 4;
const CONFETTI = 40;

/** @param {SiteEvent} event */
const ranked = (event) => event.standings.filter(({ state }) => state !== "removed");

/** The latest come first, so that everyone sees their own arrive. @param {SiteEvent} event */
export function showNames(event) {
  const present = event.standings.filter(({ state }) => state === "active");
  const names = present
    .sort((a, b) => b.seed - a.seed)
    .slice(0, MOST_NAMES)
    .map(({ name }) => name);
  // The room that a name takes grows with its length, and with the square of its size.
  const room = names.reduce((sum, name) => sum + Math.min(name.length, 16) + 4, 0);
  find("#names").style.fontSize =
    `${Math.min(1.25, Math.sqrt(NAMES_ROOM / (room + 1))).toFixed(2)}em`;
  showList(find("#names"), names, (name) => element("li", "", nameElement(name)));
}

/** @param {Element} list @param {SiteEvent} event @param {Standing[]} standings */
function showRows(list, event, standings) {
  const pages = Math.min(MOST_PAGES, Math.ceil(standings.length / ROWS) || 1);
  const start = ROWS * (Math.floor(Date.now() / PAGE_MS) % pages);
  const rows = standings.slice(start, start + ROWS).map(({ rank, name, points }) => {
    return { rank, name, points: event.format === "knockout" ? "" : numberText(points) };
  });
  showList(list, rows, ({ rank, name, points }) =>
    element(
      "li",
      "",
      element("span", "", numberText(rank)),
      nameElement(name),
      element("strong", "", points),
    ),
  );
}

/** @param {SiteEvent} event */
export function showLeaders(event) {
  if (event.format !== "knockout") return showRows(find("#leaders"), event, ranked(event));
  const byes = event.matches.filter(({ round, state }) => round === event.round && state === "bye");
  const through = ranked(event).filter(({ player }) =>
    byes.some(({ players }) => players[0] === player),
  );
  find("#side").hidden = through.length === 0;
  showRows(
    find("#leaders"),
    event,
    through.map((standing) => ({ ...standing, rank: standing.seed })),
  );
}

/** @param {{ rank: number, names: string[], score: string }} step */
function stepElement({ rank, names, score }) {
  const shown = names
    .slice(0, MOST_NAMES_ON_A_STEP)
    .map((name) => element("p", "", element("bdi", "", name)));
  const count = names.length - shown.length;
  const more = count > 0 ? element("p", "note", t("event-and-more", { count })) : "";
  const block = element("div", "block", element("strong", "", numberText(rank)), score);
  const isCrowded = names.join("").length > 24 || names.length > 2;
  return element("div", `step place-${rank} ${isCrowded ? "crowded" : ""}`, ...shown, more, block);
}

/** @param {SiteEvent} event */
export function showPodium(event) {
  const [standings, places] = [ranked(event), hasWinner(event) ? [1, 2, 3] : []];
  const steps = places.flatMap((rank) => {
    const sharing = standings.filter((standing) => standing.rank === rank);
    if (sharing.length === 0) return [];
    const score =
      event.format === "knockout" ? "" : t("event-point-count", { points: sharing[0].points });
    return [{ rank, names: sharing.map(({ name }) => name), score }];
  });
  find("#stand").hidden = steps.length === 0;
  setText(find("#headline"), winnerText(event));
  showList(find("#steps"), steps, stepElement);
  showRows(
    find("#others"),
    event,
    standings.filter(({ rank }) => !places.includes(rank)).slice(0, ROWS),
  );
  const pieces = Array.from({ length: steps.length > 0 ? CONFETTI : 0 }, (_, index) => index);
  showList(find("#confetti"), pieces, (index) => {
    const piece = element("span", `disc ${index % 2 ? "red" : "yellow"}`);
    piece.style.left = `${100 * Math.random()}%`;
    piece.style.animationDelay = `${1.5 + 3 * Math.random()}s`;
    return piece;
  });
}

/** The podium's headline, or "" if nobody has won. @param {SiteEvent} event */
function winnerText(event) {
  const first = hasWinner(event) ? ranked(event).filter(({ rank }) => rank === 1) : [];
  if (first.length === 0) return "";
  return t("event-winners", { count: first.length, names: isolate(first[0].name) });
}
