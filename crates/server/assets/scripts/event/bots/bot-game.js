// Plays the handed-in bots' side or sides of one game. The server referees and stores each move.

import { ApiError, request } from "../../api.js";
import { sleep } from "../../dom.js";
import { retrying } from "../../workshop/calls.js";
import { PracticeGame } from "../../workshop/practice.js";

/**
 * @typedef {import("../../api.js").Game} Game
 * @typedef {import("../../api.js").Colour} Colour
 * @typedef {{ runner: import("./event-runner.js").EventRunner, program: import("../../workshop/runner.js").Program }} Bot
 * @typedef {object} Host
 * @property {import("../../live-event.js").LiveEvent} live
 * @property {AbortSignal} signal ends when this tab no longer runs the bots
 * @property {(options?: { now: boolean }) => Promise<void>} renewLease
 */

/** So often is a game taken up again after the computer stood still, before a late move counts. */
const MOST_RESTARTS = 2;
/** Between two looks at a game in which a connected bot or a house bot is to move. */
const MOST_PAUSE_MS = 500;

export class BotGame {
  #host;
  #bots;
  #id;

  /** @param {Host} host @param {string} id @param {Map<string, Bot>} bots by entrant */
  constructor(host, id, bots) {
    this.#host = host;
    this.#id = id;
    this.#bots = bots;
  }

  /** Plays from where the game stands to its end. A bot that fails resigns. */
  async play() {
    for (let restarts = 0; ; restarts++) {
      const { game, forfeit } = await this.#playUntilFailure(await this.#read());
      if (!forfeit || game.status !== "playing") return;
      const player = game.players[forfeit.colour]?.id ?? "";
      if (this.#bots.get(player)?.runner.wasInterrupted && restarts < MOST_RESTARTS) continue;
      // Another tab may have taken over while this one was away.
      await this.#host.renewLease({ now: true });
      await this.#act(player, { type: "resign", version: game.version }, forfeit.fault);
      return;
    }
  }

  /** @param {Game} game */
  async #playUntilFailure(game) {
    const { signal, live } = this.#host;
    const botAt = (/** @type {Colour} */ colour) => this.#bots.get(game.players[colour]?.id ?? "");
    const seat = (/** @type {Colour} */ colour) => ({
      name: game.players[colour]?.name ?? "",
      bot: botAt(colour),
    });
    const record = new PracticeGame({
      board: game.board,
      timeMs: live.event.bot_time_ms,
      colour: "red",
      own: seat("red"),
      opponent: seat("yellow"),
    });
    if (game.turn) await record.loadBots(signal);
    const hasMoved = new Set();
    while (game.turn && !record.forfeit) {
      const { turn, moves } = game;
      if (!botAt(turn)) {
        game = await this.#awaitChange(game);
        continue;
      }
      // Many bots set themselves up on their first turn, which an opening would skip.
      if (!hasMoved.has(turn)) {
        record.moves = moves;
        await record.showFirstTurn(signal);
        if (record.forfeit) break;
      }
      if (!hasMoved.has(turn) || record.moves !== moves) await record.goOnFrom(moves, signal);
      hasMoved.add(turn);
      await record.playForBot(signal);
      if (record.forfeit) break;
      const column = Number.parseInt(record.moves.slice(moves.length), 13);
      game = await this.#act(game.players[turn]?.id ?? "", {
        type: "move",
        column,
        ply: moves.length,
      });
      // A hidden tab's timers may be too rare to keep the lease.
      await this.#host.renewLease();
    }
    return { game, forfeit: record.forfeit };
  }

  #read() {
    return this.#send("GET", `/api/games/${this.#id}`);
  }

  /** Long polls would use up the six connections that a browser allows to one site. @param {Game} seen */
  async #awaitChange(seen) {
    for (let pauseMs = 20; ; pauseMs = Math.min(2 * pauseMs, MOST_PAUSE_MS)) {
      await sleep(pauseMs);
      const game = await this.#read();
      if (game.version > seen.version) return game;
    }
  }

  /** A refusal means that the game has moved on, so it is read again. @param {string} player @param {object} action @param {object} [fault] */
  async #act(player, action, fault) {
    const path = `${this.#host.live.path}/bots/${player}/actions`;
    try {
      return await this.#send("POST", path, { game: this.#id, action, fault });
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409)) throw error;
      return this.#read();
    }
  }

  /** @param {string} method @param {string} path @param {object} [body] @returns {Promise<Game>} */
  #send(method, path, body) {
    const { signal } = this.#host;
    return retrying(signal, () => request(method, path, body, { signal, isQuiet: true }));
  }
}
