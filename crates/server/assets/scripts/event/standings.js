// The table of entrants.

import { find, setText } from "../dom.js";
import { element } from "../elements.js";
import { listOf, numberText, sentences, t } from "../messages.js";
import { showList } from "./list.js";
import { nameElement, roundName } from "./words.js";

/**
 * @typedef {import("../live-event.js").SiteEvent} SiteEvent
 * @typedef {import("../live-event.js").Standing} Standing
 */

/** @param {SiteEvent} event @param {Standing} standing */
function rowOf(event, standing) {
  const { player, name, state, kind, missed_rounds: missed } = standing;
  const isOpen = event.round === 0;
  const { points, buchholz, sonneborn_berger, knocked_out_in: out } = standing;
  const cells = {
    swiss: [[points], [buchholz, sonneborn_berger]],
    round_robin: [[points], [sonneborn_berger]],
    knockout: [],
  }[event.format];
  const rounds = listOf(missed.map(numberText));
  const notes = [
    out && t("event-out-in", { round: roundName(event, out) }),
    state !== "active" && t("event-entrant-state", { state }),
    (kind === "house" || kind === "connected") && t("event-entrant-kind", { kind }),
    missed.length > 0 && t("event-missed-rounds", { count: missed.length, rounds }),
  ];
  return {
    player,
    name,
    note: notes.filter(Boolean).join(" · "),
    rank: state === "removed" ? "" : numberText(isOpen ? standing.seed : standing.rank),
    scores: cells.map((cell) => cell.map(numberText).join(" / ")),
    isMine: event.mine.includes(player),
    isChoice: event.organiser !== null,
  };
}

/** @param {ReturnType<typeof rowOf>} row */
function rowElement({ player, name, note, rank, scores, isMine, isChoice }) {
  const label = isChoice ? element("button", "entrant", nameElement(name)) : nameElement(name);
  label.dataset.player = player;
  const entrant = element("td", "", label, note && element("span", "note", note));
  const cells = scores.map((score) => element("td", "", score));
  return element("tr", isMine ? "mine" : "", element("td", "", rank), entrant, ...cells);
}

/** @param {SiteEvent} event */
function noteText(event) {
  const { format, standings } = event;
  if (standings.length === 0) return t("event-nobody-yet");
  if (event.round === 0) return "";
  return sentences(
    standings.length < event.entrant_count && t("event-only-leaders"),
    t("event-ranking-note", { format }),
  );
}

/** @param {import("../live-event.js").LiveEvent} live */
export function showStandings(live) {
  live.watch((event) => {
    const isOpen = event.round === 0;
    const rows = event.standings.map((standing) => rowOf(event, standing));
    setText(find("#standings-title"), t(isOpen ? "event-entrants" : "event-standings"));
    find("#standings").hidden = rows.length === 0;
    find("#standings").classList.toggle("unplayed", isOpen);
    showList(find("#standings tbody"), rows, rowElement);
    const { rounds, rounds_asked: asked } = event;
    const isCut = asked !== null && asked > rounds;
    setText(find("#rounds-cut"), isCut ? t("event-rounds-cut", { asked, rounds }) : "");
    setText(find("#standings-note"), noteText(event));
  });
}
