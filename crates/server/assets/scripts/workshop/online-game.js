// One online game of a workshop bot. It plays through the same routes as any connected bot.

import { ApiError } from "../api.js";
import { opposite } from "../board.js";
import { PracticeGame } from "./practice.js";

/**
 * @typedef {import("../api.js").Game} Game
 * @typedef {(method: string, path: string, body?: object, signal?: AbortSignal) => Promise<any>} Call
 *   A request with the bot's token, which is repeated until it gets through.
 */

/** Left on the clock for a move to be refereed and sent. */
const MARGIN_MS = 1500;
const REMATCH_WINDOW_MS = 90_000;

export class OnlineGame {
  #call;

  /**
   * @param {import("../../../types/api.js").BotGame} offered @param {Call} call
   * @param {{ botId: string, own: import("./practice.js").Seat, timeMs: number }} terms
   */
  constructor({ game, number }, call, { botId, own, timeMs }) {
    this.game = game;
    this.#call = call;
    /** @type {import("../api.js").Colour} */
    this.colour = game.players.red?.id === botId ? "red" : "yellow";
    this.opponent = game.players[opposite(this.colour)];
    const opponent = { name: this.opponent?.name ?? "" };
    /** Its prints and errors, to step through. */
    this.record = new PracticeGame({
      board: game.board,
      timeMs,
      colour: this.colour,
      own,
      opponent,
      id: number,
    });
  }

  get isOver() {
    return ["finished", "cancelled"].includes(this.game.status);
  }

  /** Plays to the end. A bot that fails resigns. @param {AbortSignal} signal */
  async play(signal) {
    const { record } = this;
    const mostMs = record.timeMs;
    await record.loadBots(signal);
    // Loading may have used some of the clock.
    await this.#read();
    while (!this.isOver) {
      const { status, turn, moves, remaining_ms, draw_offer } = this.game;
      if (status === "playing" && record.forfeit) {
        await this.#act({ type: "resign" });
      } else if (status === "playing" && turn === this.colour) {
        const clock = remaining_ms ?? Number.POSITIVE_INFINITY;
        record.timeMs = Math.round(Math.min(mostMs, Math.max(clock - MARGIN_MS, clock / 2)));
        await record.goOnFrom(moves, signal);
        await record.playForBot(signal);
        const column = Number.parseInt(record.moves.slice(moves.length), 13);
        if (column) await this.#act({ type: "move", column, ply: moves.length });
      } else if (draw_offer && draw_offer !== this.colour) {
        await this.#act({ type: "decline_draw" });
      } else {
        await this.#read(`?after=${this.game.version}`);
      }
    }
  }

  /** Brings the record up to the game's last move. @param {AbortSignal} signal */
  async completeRecord(signal) {
    const { record, game } = this;
    // A move that came too late was not played.
    record.turns = record.turns.filter((turn) => turn.fault || turn.ply < game.moves.length);
    record.result = game.result;
    if (!record.forfeit) await record.goOnFrom(game.moves, signal);
  }

  /** Accepts a rematch that a person asks for soon after the game. @param {AbortSignal} signal */
  async grantRematch(signal) {
    const deadline = Date.now() + REMATCH_WINDOW_MS;
    while (this.opponent?.kind !== "bot" && !this.game.rematch && Date.now() < deadline) {
      if (this.game.rematch_offer) return this.#act({ type: "rematch" });
      await this.#read(`?after=${this.game.version}`, signal);
    }
  }

  /** @param {string} [query] @param {AbortSignal} [signal] */
  async #read(query = "", signal = undefined) {
    this.game = await this.#call("GET", `/api/games/${this.game.id}${query}`, undefined, signal);
  }

  /** A refusal means that the game has moved on, so it is read again. @param {object} action */
  async #act(action) {
    try {
      this.game = await this.#call("POST", `/api/games/${this.game.id}/actions`, action);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409)) throw error;
      await this.#read();
    }
  }
}
