// The projector's lists of entrants: the names as they arrive, the leaders, and the podium.

import { find } from "../../dom.js";
import { element } from "../../elements.js";
import { t } from "../../messages.js";
import { showList } from "../list.js";
import { hasWinner, nameElement, numberText } from "../words.js";

/**
 * @typedef {import("../../live-event.js").SiteEvent} SiteEvent
 * @typedef {import("../../live-event.js").Standing} Standing
 */

const MOST_NAMES = 60;
const MOST_LEADERS = 12;
const MOST_NAMES_ON_A_STEP = 3;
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
  find("#names").classList.toggle("crowded", names.length > 24);
  showList(find("#names"), names, (name) => element("li", "", nameElement(name)));
}

/** @param {Element} list @param {SiteEvent} event @param {Standing[]} standings */
function showRows(list, event, standings) {
  const rows = standings.slice(0, MOST_LEADERS).map(({ rank, name, points }) => {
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
  find("#leaders").hidden = event.format === "knockout";
  showRows(find("#leaders"), event, ranked(event));
}

/** @param {{ rank: number, names: string[], score: string }} step */
function stepElement({ rank, names, score }) {
  const shown = names
    .slice(0, MOST_NAMES_ON_A_STEP)
    .map((name) => element("p", "", nameElement(name)));
  const count = names.length - shown.length;
  const more = count > 0 ? element("p", "note", t("event-and-more", { count })) : "";
  const block = element("div", "block", element("strong", "", numberText(rank)), score);
  return element("div", `step place-${rank}`, ...shown, more, block);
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
  showList(find("#steps"), steps, stepElement);
  showRows(
    find("#others"),
    event,
    standings.filter(({ rank }) => !places.includes(rank)),
  );
  const pieces = Array.from({ length: steps.length > 0 ? CONFETTI : 0 }, (_, index) => index);
  showList(find("#confetti"), pieces, (index) => {
    const piece = element("span", `disc ${index % 2 ? "red" : "yellow"}`);
    piece.style.left = `${100 * Math.random()}%`;
    piece.style.animationDelay = `${1.5 + 3 * Math.random()}s`;
    return piece;
  });
}
