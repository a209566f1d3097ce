// What this page knows about its game, and the actions that it sends. It draws nothing.

import { ApiError, request } from "../api.js";
import { opposite, symbolOf } from "../board.js";
import { sleep, toast } from "../dom.js";
import { t } from "../messages.js";
import { identify, myId } from "../player.js";
import { Connection } from "./connection.js";

/** @typedef {import("../api.js").Game} Game @typedef {import("../api.js").Colour} Colour */

/** An AI's reply is held back this long after a move. The disc lands, and a double tap passes. */
const AI_PAUSE_MS = 550;
/** A move that the socket has not confirmed by now is sent again over HTTP. */
const SOCKET_TIMEOUT_MS = 500;
/** After this long, the page stops showing an unconfirmed move as played. */
const LATE_MS = 1_000;
/** The time is short, because a new request may get through where an old one has stalled. */
const MOVE_OPTIONS = { timeout: 4_000, isQuiet: true };
const JOIN_TRIES = 3;

/** Fires `change` whenever something that the page shows may have changed, and `reaction`. */
export class Match extends EventTarget {
  /** @type {Record<Colour, boolean>} */
  present = { red: true, yellow: true };
  /** Whether the visitor's move has gone unconfirmed for too long. */
  isMoveLate = false;
  /** Whether the visitor's draw offer was turned down since their last move. */
  wasDrawDeclined = false;
  /** When the mover's time ends, by this device's clock. @type {number | null} */
  deadline = null;
  /** A move that shows already, though the server has yet to confirm it. @type {{ column: number, ply: number } | null} */
  #pending = null;
  #movedAt = 0;
  #sending = Promise.resolve();

  /** @param {Game} game */
  constructor(game) {
    super();
    this.game = game;
    this.connection = new Connection(
      (message) => this.#receive(message),
      () => this.#changed(),
    );
    this.#setClock(game.remaining_ms);
    this.connection.follow(game.id);
  }

  /** Goes on to a rematch, or to an event's next game. @param {string} next @returns {Promise<boolean>} false if that is already over */
  async goOnTo(next) {
    const { id } = this.game;
    const game = await request("GET", `/api/games/${next}`);
    if (game.status !== "playing") return false;
    if (this.game.id !== id) return true;
    this.game = game;
    this.present = { red: true, yellow: true };
    this.#setClock(game.remaining_ms);
    this.connection.follow(game.id);
    this.#changed();
    return true;
  }

  /** The visitor's colour. On one device, that is the side to move. @returns {Colour | null} */
  get seat() {
    const first = this.game.turn ?? "red";
    return (
      [first, opposite(first)].find((colour) => this.game.players[colour]?.id === myId()) ?? null
    );
  }

  get isOnline() {
    return this.game.move_seconds !== null;
  }

  get isSameDevice() {
    return this.game.players.red?.id === this.game.players.yellow?.id;
  }

  get hasUnconfirmedMove() {
    return this.#pending !== null;
  }

  get moves() {
    return this.game.moves + (this.#pending ? symbolOf(this.#pending.column) : "");
  }

  /** Whose turn it looks to be. */
  get turn() {
    const { turn } = this.game;
    return turn && this.#pending && !this.isMoveLate ? opposite(turn) : turn;
  }

  get isMyTurn() {
    return this.seat !== null && this.game.turn === this.seat && !this.#pending;
  }

  /** @param {number} column */
  move(column) {
    const move = { column, ply: this.game.moves.length };
    this.#pending = move;
    this.#movedAt = performance.now();
    this.wasDrawDeclined = false;
    this.#sending = this.#send(move);
    setTimeout(() => {
      if (this.#pending !== move) return;
      this.isMoveLate = true;
      this.connection.refresh();
      this.#changed();
    }, LATE_MS);
    this.#changed();
  }

  #forgetMove() {
    this.#pending = null;
    this.isMoveLate = false;
  }

  /**
   * Sends a move until it gets through. Repeating one is safe. An online game tries its socket
   * first, which costs the server much less. HTTP then gives a refusal or an acknowledgement.
   * @param {{ column: number, ply: number }} move
   */
  async #send(move) {
    if (this.isOnline && this.connection.send({ type: "move", ...move })) {
      await sleep(SOCKET_TIMEOUT_MS);
    }
    // With undo, the same ply can come round again.
    const version = this.isOnline ? undefined : this.game.version;
    while (this.#pending === move) {
      try {
        this.#accept(await this.#post({ type: "move", ...move, version }, MOVE_OPTIONS));
        return;
      } catch (error) {
        if (error instanceof ApiError && error.isTemporary) {
          await sleep(1000);
        } else if (this.#pending === move) {
          this.#forgetMove();
          this.#refused(error);
        }
      }
    }
  }

  /** @param {string} type */
  async act(type) {
    // An undo, or any action on one device, depends on the move that is on its way.
    const followsMove = type === "undo" || this.isSameDevice;
    if (followsMove && this.isMoveLate) {
      toast(t("game-wait-for-move"));
      return;
    }
    try {
      if (this.isSameDevice) await this.#sending;
      const action = { type, version: this.isSameDevice ? this.game.version : undefined };
      this.#accept(await (type === "undo" ? this.#undo() : this.#post(action)));
    } catch (error) {
      this.#refused(error);
    }
  }

  async #undo() {
    const { moves } = this;
    await this.#sending;
    try {
      return await this.#post({ type: "undo", version: this.game.version });
    } catch (error) {
      // If only the AI's reply has come in between, the undo takes that back too.
      const game = await request("GET", `/api/games/${this.game.id}`);
      const isReply = !this.isSameDevice && game.moves.slice(0, -1) === moves;
      if (!isReply) throw error;
      return this.#post({ type: "undo", version: game.version });
    }
  }

  /** Joining twice is safe, so a lost answer is made good by asking again. */
  async join() {
    for (let tries = 1; this.seat === null; tries++) {
      try {
        // A socket that was opened for nobody would not show the new guest as present.
        if (await identify()) this.connection.open();
        this.#accept(await request("POST", `/api/games/${this.game.id}/join`, {}));
        return;
      } catch (error) {
        const mayWork = error instanceof ApiError && error.isTemporary && tries < JOIN_TRIES;
        if (!mayWork && this.seat === null) return this.#refused(error);
        await sleep(500);
      }
    }
  }

  /** @param {object} action @param {import("../api.js").Options} [options] @returns {Promise<Game>} */
  #post(action, options) {
    return request("POST", `/api/games/${this.game.id}/actions`, action, options);
  }

  /** @param {unknown} error */
  #refused(error) {
    toast(error);
    this.connection.refresh();
    this.#changed();
  }

  /** @param {import("../api.js").ServerMessage} message */
  #receive(message) {
    if (message.type === "game") {
      this.#accept(message.game);
    } else if (message.type === "presence") {
      this.present = { red: message.red, yellow: message.yellow };
    } else if (message.type === "reaction") {
      this.dispatchEvent(new CustomEvent("reaction", { detail: message }));
    } else if (message.type === "error") {
      // A refused move is reported when it is sent again, so this is about a reaction.
      if (!this.#pending)
        toast(t(message.error === "too_fast" ? "reaction-too-fast" : "reaction-not-sent"));
      if (message.error === "unauthorized") this.connection.open();
    } else if (message.type === "keep_alive") {
      if (message.version > this.game.version) this.connection.refresh();
      if (message.version === this.game.version) this.#setClock(message.remaining_ms);
    }
    this.#changed();
  }

  /** @param {Game} game */
  #accept(game) {
    if (game.id !== this.game.id || game.version < this.game.version) return;
    const isReply = ["ai", "bot"].includes(game.mode) && game.moves.length > this.moves.length;
    const pause = this.#movedAt + AI_PAUSE_MS - performance.now();
    if (isReply && this.#movedAt > 0 && pause > 0) {
      setTimeout(() => this.#accept(game), pause);
      return;
    }
    // Online, a draw offer can come between a move and its confirmation.
    const isOvertaken = this.isOnline
      ? game.moves !== this.game.moves
      : game.version > this.game.version;
    if (isOvertaken || game.status !== "playing") this.#forgetMove();
    const [before, seat] = [this.game, this.seat];
    this.game = game;
    // The visitor has signed in from another tab, and the seat has passed to their account.
    if (seat && this.seat === null) location.reload();
    if (seat && game.version > before.version) this.#noteDeclinedDraw(before, seat);
    this.#setClock(game.remaining_ms);
    this.#changed();
  }

  /** An offer can be made and declined between two messages, as it is by an AI. @param {Game} before @param {Colour} seat */
  #noteDeclinedDraw(before, seat) {
    const { draw_offer, draw_offers_left, status } = this.game;
    const hadOffered =
      before.draw_offer === seat || draw_offers_left[seat] < before.draw_offers_left[seat];
    this.wasDrawDeclined =
      (this.wasDrawDeclined || hadOffered) && !draw_offer && status === "playing";
  }

  /** The wall clock, unlike a timer, keeps going while a phone sleeps. @param {number | null} remaining */
  #setClock(remaining) {
    this.deadline = remaining === null ? null : Date.now() + remaining;
    // A player on the clock must hear of a stalled line well within one move's time.
    const allowance = remaining !== null && this.seat ? this.game.move_seconds : null;
    this.connection.probeAfterMs = allowance ? Math.min(5000, 200 * allowance) : Infinity;
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
