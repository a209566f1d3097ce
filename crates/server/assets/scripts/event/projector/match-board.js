// One match on the projector: its games, one after the other, on one board.

import { FourBoard, opposite } from "../../board.js";
import { find, setText } from "../../dom.js";
import { element } from "../../elements.js";
import { isolate, numberText, t } from "../../messages.js";
import { showList } from "../list.js";
import { matchNote, nameElement, nameOf } from "../words.js";

/**
 * @typedef {import("../../live-event.js").SiteEvent} SiteEvent
 * @typedef {import("../../live-event.js").EventMatch} EventMatch
 * @typedef {import("../../api.js").Game} Game
 */

/** How long a game's last position stays. */
const RESULT_MS = 2500;

/** @param {EventMatch["results"]} results @param {number} side */
const pointsFrom = (results, side) =>
  results.filter((result) => result === ["first_won", "second_won"][side]).length +
  results.filter((result) => result === "drawn").length / 2;

/** What the board alone does not show. @param {SiteEvent} event @param {Game} game @param {boolean} hasEnded */
function gameNote({ entrants }, { result, players, clock_waits_for: awaited }, hasEnded) {
  const nameAt = (/** @type {import("../../api.js").Colour} */ colour) =>
    isolate(players[colour]?.name ?? "");
  if (awaited) return t("event-waiting-for", { name: nameAt(awaited) });
  if (!hasEnded || !result || result.reason === "line") return "";
  if (!result.winner) return t("event-game-drawn");
  const name = nameAt(opposite(result.winner));
  return t("event-game-lost", { reason: result.reason, entrants, name });
}

export class MatchBoard {
  /** Whether the match is over, and has been shown to its end. */
  isDone = false;
  /** The game that is shown, as it was last read. @type {Game | null} */
  game = null;
  #board = new FourBoard();
  #players = element("div", "players");
  #note = element("p", "note");
  #frame = element("div", "frame", this.#board, this.#note);
  element = element("figure", "", this.#players, this.#frame);
  #index = 0;
  #ply = 0;
  #dueAt = 0;
  #showsResult = false;

  /** @param {EventMatch} match @param {number} moveMs the pace of a replay, or 0 to show the game as it stands */
  constructor(match, moveMs) {
    this.match = match;
    this.moveMs = moveMs;
    if (moveMs === 0) this.#index = match.games.length - 1;
    this.isDone = moveMs === 0 && match.state !== "playing";
    this.#showsResult = this.isDone;
    this.#board.setAttribute("layout", find("#event").dataset.layout ?? "");
    this.#board.setAttribute("label", "");
    new ResizeObserver(() => {
      this.#frame.style.setProperty("--frame-height", `${this.#frame.clientHeight}px`);
    }).observe(this.#frame);
  }

  /** The id of the game that should be read, if there is more to learn of it. */
  get wantedGame() {
    const id = this.match.games[this.#index];
    return this.game?.id === id && this.game.status !== "playing" ? undefined : id;
  }

  /** Shows the next move or game, if it is time. @param {SiteEvent} event */
  advance(event) {
    const { game, match } = this;
    if (!game || game.id !== match.games[this.#index] || Date.now() < this.#dueAt) return;
    if (this.#ply < game.moves.length) {
      this.#ply = this.moveMs ? Math.max(this.#ply + 1, game.start.length) : game.moves.length;
      this.#dueAt = Date.now() + this.moveMs;
    } else if (game.status !== "playing" && !this.#showsResult) {
      this.#showsResult = true;
      this.#dueAt = Date.now() + RESULT_MS;
    } else if (this.#showsResult && this.#index + 1 < match.games.length) {
      [this.#index, this.#ply, this.#showsResult] = [this.#index + 1, 0, false];
      return;
    } else {
      this.isDone = this.#showsResult && match.state !== "playing";
    }
    this.draw(event);
  }

  /** @param {SiteEvent} event */
  draw(event) {
    const { game, match, isDone } = this;
    const seen = match.results.slice(0, this.#index + Number(this.#showsResult));
    const points = isDone ? match.points : [0, 1].map((side) => pointsFrom(seen, side));
    const mover = game && !this.#showsResult && !this.moveMs ? game.turn : null;
    const rows = match.players.map((player, side) => {
      const colour = side === this.#index % 2 ? "red" : "yellow";
      const isAhead = match.advances ? match.advances === player : points[side] > points[1 - side];
      return {
        name: nameOf(event, player),
        colour,
        points: seen.length > 0 || isDone ? numberText(points[side]) : "",
        className: isDone && isAhead ? "winner" : colour === mover ? "to-move" : "",
      };
    });
    showList(this.#players, rows, ({ name, colour, points, className }) => {
      const disc = element("span", `disc ${colour}`);
      return element("p", className, disc, nameElement(name), element("strong", "", points));
    });
    const result = this.#showsResult ? game?.result : null;
    const note = game ? gameNote(event, game, this.#showsResult) : "";
    setText(this.#note, (isDone && matchNote(event, match)) || note);
    const winning = result ? game?.winning_cells : [];
    this.#board.show({ moves: game?.moves.slice(0, this.#ply) ?? "", winning });
  }
}
