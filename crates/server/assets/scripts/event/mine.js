// A card for each of the visitor's entries: its rank, what happens next, and its games.

import { find, setText, toast } from "../dom.js";
import { button, element } from "../elements.js";
import { currentMatch, runningGame } from "../live-event.js";
import { isolate, sentences, t } from "../messages.js";
import { showList } from "./list.js";
import {
  hasWinner,
  link,
  matchNote,
  nameElement,
  nameOf,
  pairText,
  roundName,
  scoreText,
  standingOf,
} from "./words.js";

/**
 * @typedef {import("../live-event.js").LiveEvent} LiveEvent
 * @typedef {import("../live-event.js").SiteEvent} SiteEvent
 * @typedef {import("../live-event.js").EventMatch} EventMatch
 * @typedef {import("../live-event.js").Standing} Standing
 */

/** @param {SiteEvent} event @param {EventMatch} match @param {string} player */
const opponentName = (event, match, player) =>
  isolate(nameOf(event, match.players[1 - match.players.indexOf(player)]));

/** In a knockout, the winners of neighbouring matches meet. @param {SiteEvent} event @param {EventMatch} match */
function nextOpponentText(event, match) {
  const round = event.matches.filter((other) => other.round === match.round);
  const isWhole = round.length === 2 ** (event.rounds - match.round);
  const neighbour = isWhole && round[round.indexOf(match) ^ 1];
  if (!neighbour) return "";
  if (!neighbour.advances) return t("event-next-winner", { pair: pairText(event, neighbour) });
  return t("event-next-opponent", { name: isolate(nameOf(event, neighbour.advances)) });
}

/** @param {SiteEvent} event @param {EventMatch} match @param {string} player */
function outcomeText(event, match, player) {
  if (match.state === "bye") return t("event-your-bye");
  const side = match.players.indexOf(player);
  const lead = match.points[side] - match.points[1 - side];
  const outcome = ["lost", "drawn", "won"][Math.sign(lead) + 1];
  const name = opponentName(event, match, player);
  return sentences(t("event-match-outcome", { outcome, name }), matchNote(event, match));
}

/** @param {SiteEvent} event @param {Standing} standing */
function situationText(event, { player, state, knocked_out_in, rank }) {
  const { entrants } = event;
  const match = currentMatch(event, player);
  if (state === "removed") return t("event-you-were-removed");
  if (event.status === "finished") {
    return t(rank === 1 && hasWinner(event) ? "event-first-place" : "event-thanks");
  }
  if (match?.state === "playing") {
    return t("event-playing-against", { name: opponentName(event, match, player) });
  }
  const outcome = match ? outcomeText(event, match, player) : "";
  if (knocked_out_in) return sentences(outcome, t("event-knocked-out"));
  if (state !== "active") return t("event-not-paired", { state, entrants });
  if (event.status === "open") return t("event-you-are-in", { entrants });
  const isLast = event.round === event.rounds;
  return sentences(
    outcome,
    match !== undefined && event.format === "knockout" && nextOpponentText(event, match),
    isLast ? t("event-wait-for-end") : t("event-wait-for-round", { entrants }),
  );
}

/** @param {SiteEvent} event @param {Standing} standing */
function actionsOf(event, { player, state, knocked_out_in }) {
  const game = runningGame(currentMatch(event, player));
  if (game) return [{ game }];
  if (event.status === "finished" || state === "removed" || knocked_out_in) return [];
  return [{ game: "", isOut: state !== "active", status: event.status }];
}

/** @param {LiveEvent} live @param {string} player @param {{ game: string, isOut?: boolean }} action */
function actionElement(live, player, { game, isOut }) {
  const { entrants } = live.event;
  if (game) return link(`/game/${game}`, "button primary", t("event-go-to-game", { entrants }));
  if (isOut) {
    const comeBack = () => live.act({ type: "return", player });
    return button(t("event-come-back", { entrants }), comeBack, "primary");
  }
  const { status } = live.event;
  const isSure = () => status === "open" || confirm(t("event-confirm-leave"));
  const leave = () => {
    // A round that has begun unseen would be given away, so the server then refuses.
    const { round } = live.event;
    return isSure() && live.act({ type: "withdraw", player, round });
  };
  return button(t("event-leave", { status }), leave, "quiet");
}

/** The entrant's finished games, the latest first. @param {SiteEvent} event @param {string} player */
function gamesOf(event, player) {
  const games = event.matches.flatMap((match) => {
    const side = match.players.indexOf(player);
    if (side < 0) return [];
    const [round, name] = [roundName(event, match.round), nameOf(event, match.players[1 - side])];
    // The organiser's score counts, and may differ from what the games say.
    const score = scoreText([match.points[side], match.points[1 - side]]);
    const { state } = match;
    const correction =
      state === "corrected" ? `${score} · ${t("event-match-state", { state })}` : "";
    return match.games.map((id, index) => {
      const result = match.results[index];
      const winner = ["first_won", "second_won"].indexOf(result);
      const outcome = winner < 0 ? result : winner === side ? "won" : "lost";
      return { id, round, name, outcome, correction, isSettled: match.state !== "unfinished" };
    });
  });
  return games.filter(({ outcome }) => outcome !== "playing").reverse();
}

/** @param {ReturnType<typeof gamesOf>[number]} game */
function gameElement({ id, round, name, outcome, correction, isSettled }) {
  const isUnfinished = outcome === "unfinished";
  const result = isUnfinished
    ? t(isSettled ? "event-settled" : "event-unfinished")
    : t("profile-outcome", { outcome });
  const notes = [round, !isUnfinished && t("game-review"), correction];
  const parts = [
    element("span", `outcome ${outcome}`, result),
    element("strong", "", nameElement(name)),
    element("span", "note", notes.filter(Boolean).join(" · ")),
  ];
  return element("li", "", link(`/game/${id}${isUnfinished ? "" : "/review"}`, "", ...parts));
}

/** @param {LiveEvent} live @param {string} player */
function card(live, player) {
  const [title, rank, situation] = [element("h2", ""), element("p", "rank"), element("p", "")];
  const [action, games] = [element("div", "action"), element("ul", "history")];
  const made = element("section", "card", title, rank, situation, action, games);
  title.tabIndex = -1;
  situation.setAttribute("role", "status");
  live.watch((event) => {
    const standing = standingOf(event, player);
    if (!standing) return;
    const { name, points } = standing;
    showList(title, [name], nameElement);
    const hasResult = event.matches.some(
      ({ players, state }) => state !== "playing" && players.includes(player),
    );
    rank.hidden = !hasResult || standing.state === "removed";
    const count = event.entrant_count;
    setText(
      rank,
      t(event.format === "knockout" ? "event-rank-of" : "event-your-rank", {
        rank: standing.rank,
        count,
        points,
      }),
    );
    setText(situation, situationText(event, standing));
    showList(action, actionsOf(event, standing), (item) => actionElement(live, player, item));
    showList(games, gamesOf(event, player), gameElement);
  });
  if (standingOf(live.event, player)?.kind === "handed_in") {
    import("./bots/forfeits.js").then(({ forfeitList }) => games.before(forfeitList(live, player)));
  }
  return made;
}

/** @param {LiveEvent} live */
export function showMine(live) {
  live.watch(({ mine }) => {
    if (mine.length === 0 && find("#mine").hasChildNodes()) toast(t("event-no-longer-in"));
    showList(find("#mine"), mine, (player) => card(live, player));
  });
}
