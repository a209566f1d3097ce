// A knockout's bracket, from both sides towards the final.

import { find } from "../../dom.js";
import { element } from "../../elements.js";
import { numberText, t } from "../../messages.js";
import { showList } from "../list.js";
import { nameElement, nameOf, roundName } from "../words.js";

/** @typedef {import("../../live-event.js").SiteEvent} SiteEvent */

/** The rounds before the last five have more than 16 matches, which would not fit. */
export const MOST_BRACKET_ROUNDS = 5;

/** A round's pairs. Those of the next round are known from the winners. @param {SiteEvent} event @param {number} round */
function pairsOf(event, round) {
  const inRound = (/** @type {number} */ number) =>
    event.matches.filter((match) => match.round === number);
  const [matches, before] = [inRound(round), inRound(round - 1)];
  return Array.from({ length: 2 ** (event.rounds - round) }, (_, index) =>
    [0, 1].map((side) => {
      const match = matches[index];
      const player = match ? match.players[side] : (before[2 * index + side]?.advances ?? null);
      const isDecided = Boolean(match?.advances) && match.state !== "bye";
      return {
        name: match?.state === "bye" && !player ? t("event-bye") : nameOf(event, player),
        points: isDecided ? numberText(match.points[side]) : "",
        className: isDecided ? (match.advances === player ? "winner" : "loser") : "",
      };
    }),
  );
}

/** @param {{ title: string, side: string, pairs: ReturnType<typeof pairsOf> }} column */
function columnElement({ title, side, pairs }) {
  const items = pairs.map((pair) => {
    const lines = pair.map(({ name, points, className }) =>
      element("p", className, nameElement(name), element("strong", "", points)),
    );
    return element("li", "", element("div", "", ...lines));
  });
  const isEmpty = pairs.flat().every(({ name }) => !name);
  const heading = element("p", "title", isEmpty && side !== "final" ? "" : title);
  return element(
    "section",
    `${side} ${isEmpty ? "to-come" : ""}`,
    heading,
    element("ul", "", ...items),
  );
}

/** @param {SiteEvent} event */
export function showBracket(event) {
  const [left, right] = /** @type {Parameters<typeof columnElement>[0][][]} */ ([[], []]);
  // The names need room, so a large round that has been played is left out.
  const first = Math.max(1, Math.min(event.round + 1, event.rounds - 1));
  for (let round = first; round <= event.rounds; round++) {
    const [title, pairs] = [roundName(event, round), pairsOf(event, round)];
    const half = Math.ceil(pairs.length / 2);
    left.push({ title, side: pairs.length > 1 ? "left" : "final", pairs: pairs.slice(0, half) });
    if (pairs.length > 1) right.unshift({ title, side: "right", pairs: pairs.slice(half) });
  }
  find("#bracket").style.setProperty("--pairs", `${left[0].pairs.length}`);
  showList(find("#bracket"), [...left, ...right], columnElement);
}
