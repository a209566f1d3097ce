// Every round's matches, with links to their games.

import { find, setText } from "../dom.js";
import { element } from "../elements.js";
import { t } from "../messages.js";
import { showList } from "./list.js";
import { link, matchNote, nameElement, nameOf, roundName, scoreText } from "./words.js";

/** @typedef {import("../live-event.js").LiveEvent} LiveEvent */

/** @param {import("../live-event.js").SiteEvent} event @param {import("../live-event.js").EventMatch} match */
const rowOf = (event, match) => ({
  names: match.players.map((player) => nameOf(event, player)),
  score: match.state === "bye" ? "" : scoreText(match.points),
  note: matchNote(event, match),
  games: match.games,
});

/** @param {ReturnType<typeof rowOf>} row */
function rowElement({ names, score, note, games }) {
  const links = games.map((id, index) =>
    link(`/game/${id}`, "", t("event-game-link", { number: index + 1, count: games.length })),
  );
  const pair = [nameElement(names[0]), element("strong", "", score), nameElement(names[1])];
  return element("li", "", ...pair, element("span", "note", note, ...links));
}

/** Its matches are drawn only while it is open, since an event can have thousands. @param {LiveEvent} live @param {number} round */
function roundElement(live, round) {
  const [summary, list] = [element("summary", ""), element("ul", "matches")];
  const details = element("details", "", summary, list);
  let wasCurrent = false;

  function draw() {
    const { event } = live;
    const isCurrent = round === event.round;
    if (isCurrent !== wasCurrent) details.open = isCurrent;
    wasCurrent = isCurrent;
    setText(summary, roundName(event, round));
    if (!details.open) return;
    const matches = event.matches.filter((match) => match.round === round);
    showList(
      list,
      matches.map((match) => rowOf(event, match)),
      rowElement,
    );
  }

  details.addEventListener("toggle", draw);
  live.watch(draw);
  return details;
}

/** @param {LiveEvent} live */
export function showRounds(live) {
  live.watch(({ round }) => {
    const latestFirst = Array.from({ length: round }, (_, index) => round - index);
    showList(find("#rounds"), latestFirst, (number) => roundElement(live, number));
  });
}
