// The boards of one round: live for people, and replayed for bots.

import { find, sleep } from "../../dom.js";
import { asSeen } from "./as-seen.js";
import { MatchBoard } from "./match-board.js";

/** @typedef {import("../../live-event.js").EventMatch} EventMatch */

/** More could not be read from the back of a room. */
const MOST_BOARDS = 12;
const POLL_MS = 500;
/** How long a replayed round's outcome stays, if the next has already been played. */
const BETWEEN_ROUNDS_MS = 5000;

/** With few boards, people follow each move. @param {number} boards */
const replayMs = (boards) => (boards <= 2 ? 700 : 400);

export class Boards {
  /** @type {MatchBoard[]} */
  #boards = [];
  #round = 0;
  #nextRoundAt = 0;
  #live;

  /** @param {import("../../live-event.js").LiveEvent} live */
  constructor(live) {
    this.#live = live;
    this.#begin(live.event.round, false);
    this.#readGames();
  }

  /** The event as far as the boards have shown it. */
  get seen() {
    const { event } = this.#live;
    const isBusy = this.#isBusy;
    return asSeen(event, this.#round, ({ games }) => {
      const board = this.#boards.find(({ match }) => match.games[0] === games[0]);
      return board ? !board.isDone : isBusy && games.length > 0 && event.entrants === "bots";
    });
  }

  /** Moves every board on, as far as it is time to. */
  advance() {
    const { event } = this.#live;
    if (this.#isBusy) this.#nextRoundAt = Date.now() + BETWEEN_ROUNDS_MS;
    if (this.#round < event.round) {
      if (event.entrants === "people") this.#begin(event.round, false);
      else if (Date.now() >= this.#nextRoundAt) this.#begin(this.#round + 1, true);
    }
    const matches = new Map(this.#matches.map((match) => [match.games[0], match]));
    for (const board of this.#boards) {
      board.match = matches.get(board.match.games[0]) ?? board.match;
      matches.delete(board.match.games[0]);
      board.advance(event);
    }
    // A match of people that has no board takes the place of one that is over.
    const waiting = [...matches.values()].find(({ state }) => state === "playing");
    const free = this.#boards.findIndex(({ isDone }) => isDone);
    if (waiting && free >= 0 && event.entrants === "people") {
      const board = new MatchBoard(waiting, 0);
      this.#boards[free].element.replaceWith(board.element);
      this.#boards[free] = board;
      board.draw(event);
    }
  }

  get #isBusy() {
    return this.#boards.some(({ isDone }) => !isDone);
  }

  get #matches() {
    return this.#live.event.matches.filter(
      ({ round, games }) => round === this.#round && games.length > 0,
    );
  }

  /** @param {number} round @param {boolean} isReplayed */
  #begin(round, isReplayed) {
    const { event } = this.#live;
    this.#round = round;
    const matches = this.#matches.slice(0, MOST_BOARDS);
    const paceOf = (/** @type {EventMatch} */ { state }) =>
      isReplayed || (event.entrants === "bots" && state === "playing")
        ? replayMs(matches.length)
        : 0;
    this.#boards = matches.map((match) => new MatchBoard(match, paceOf(match)));
    const rows = matches.length <= 3 ? 1 : matches.length <= 8 ? 2 : 3;
    find("#boards").style.setProperty("--columns", `${Math.ceil(matches.length / rows)}`);
    find("#boards").style.setProperty("--rows", `${rows}`);
    find("#boards").replaceChildren(...this.#boards.map(({ element }) => element));
    for (const board of this.#boards) board.draw(event);
  }

  /** One request reads all the boards, where a socket for each would meet the browser's limits. */
  async #readGames() {
    while (!this.#live.isStopped) {
      const ids = this.#boards.flatMap(({ wantedGame }) => wantedGame ?? []);
      if (ids.length > 0) {
        const games = await this.#live.readGames(ids);
        for (const board of this.#boards) {
          board.game = games.find(({ id }) => id === board.wantedGame) ?? board.game;
        }
      }
      await sleep(POLL_MS);
    }
  }
}
