// What this page knows about its game, and the actions that it sends. No DOM here.

import { ApiError, myId, request, requestAsPlayer } from "../api.js";
import { symbolOf } from "../board.js";
import { sleep, toast } from "../dom.js";
import { Connection } from "./connection.js";

/** @typedef {import("../api.js").Game} Game @typedef {import("../api.js").Colour} Colour */

/** An AI's reply is held back this long after a move. The disc lands, and a double tap passes. */
const AI_PAUSE_MS = 550;
/** A move that the socket has not confirmed by now is sent again over HTTP. */
const SOCKET_TIMEOUT_MS = 500;

/** @param {Colour} colour @returns {Colour} */
export const opposite = (colour) => (colour === "red" ? "yellow" : "red");

/** Fires `change` whenever something that the page shows may have changed, and `reaction`. */
export class Match extends EventTarget {
  /** @type {Record<Colour, boolean>} */
  present = { red: true, yellow: true };
  isConnected = true;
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
    this.#setClock(game.remaining_ms);
    this.connection = new Connection(
      game.id,
      (message) => this.#receive(message),
      (isUp) => {
        this.isConnected = isUp;
        this.#changed();
      },
    );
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

  get moves() {
    return this.game.moves + (this.#pending ? symbolOf(this.#pending.column) : "");
  }

  /** Whose turn it looks to be. */
  get turn() {
    return this.game.turn && this.#pending ? opposite(this.game.turn) : this.game.turn;
  }

  get isMyTurn() {
    return this.seat !== null && this.game.turn === this.seat && !this.#pending;
  }

  /** @param {number} column */
  move(column) {
    this.#pending = { column, ply: this.game.moves.length };
    this.#movedAt = performance.now();
    this.#sending = this.#send(this.#pending);
    this.#changed();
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
        this.#accept(await this.#post({ type: "move", ...move, version }));
        return;
      } catch (error) {
        if (error instanceof ApiError && error.isTemporary) {
          await sleep(1000);
        } else if (this.#pending === move) {
          this.#pending = null;
          this.#refused(error);
        }
      }
    }
  }

  /** @param {string} type */
  async act(type) {
    try {
      // On one device, an action is for the side to move, so a move on its way must arrive first.
      const isLocal = this.game.mode === "local";
      if (isLocal) await this.#sending;
      const action = { type, version: isLocal ? this.game.version : undefined };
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
      const isReply = game.mode === "ai" && game.moves.slice(0, -1) === moves;
      if (!isReply) throw error;
      return this.#post({ type: "undo", version: game.version });
    }
  }

  async join() {
    try {
      this.#accept(await requestAsPlayer("POST", `/api/games/${this.game.id}/join`, {}));
      if (this.seat === null) location.reload();
      this.connection.open();
    } catch (error) {
      this.#refused(error);
    }
  }

  /** @param {object} action @returns {Promise<Game>} */
  #post(action) {
    return request("POST", `/api/games/${this.game.id}/actions`, action);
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
      // A refused move is reported when it is sent again.
      if (!this.#pending) toast(message.message);
    } else if (message.type === "keep_alive") {
      if (message.version > this.game.version) this.connection.refresh();
      if (message.version === this.game.version) this.#setClock(message.remaining_ms);
    }
    this.#changed();
  }

  /** @param {Game} game */
  #accept(game) {
    if (game.version < this.game.version) return;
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
    if (isOvertaken || game.status !== "playing") this.#pending = null;
    const wasSeated = this.seat !== null;
    this.game = game;
    // The visitor has signed in from another tab, and the seat has passed to their account.
    if (wasSeated && this.seat === null) location.reload();
    this.#setClock(game.remaining_ms);
    this.#changed();
  }

  /** The wall clock, unlike a timer, keeps going while a phone sleeps. @param {number | null} remaining */
  #setClock(remaining) {
    this.deadline = remaining === null ? null : Date.now() + remaining;
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
