// Keeps in touch with a game through dropped networks, frozen tabs and server restarts.

import { ApiError, forPlayer, request } from "../api.js";
import { confirmPlayer } from "../player.js";

/** The server sends something every few seconds, so a longer silence is a dead line. */
const SILENCE_MS = 10_000;
const LONGEST_PAUSE_MS = 2_000;
const POLL_MS = 1_000;
const POLL_TIMEOUT_MS = 5_000;
/** A read that takes longer than this shows that the line has stalled. */
const SLOW_MS = 2_000;

export class Connection {
  /**
   * Why the game may be out of date. "down" is only the likeliest cause, and so is "stalled".
   * @type {"offline" | "down" | "stalled" | null}
   */
  trouble = null;
  /** How long the socket may be silent before the game is read, to see whether the line works. */
  probeAfterMs = Infinity;
  #heardAt = 0;
  /** @type {WebSocket | undefined} */
  #socket;
  /** Whether the socket has delivered a message, and has not failed since. */
  #isLive = false;
  #timer = 0;
  #failures = 0;
  #readsUnderWay = 0;
  #path = "";
  #onMessage;
  #onTrouble;

  /**
   * @param {(message: import("../api.js").ServerMessage) => void} onMessage
   * @param {() => void} onTrouble is called when `trouble` changes
   */
  constructor(onMessage, onTrouble) {
    this.#onMessage = onMessage;
    this.#onTrouble = onTrouble;
    document.addEventListener("visibilitychange", () => {
      this.#tellVisibility();
      if (!document.hidden) this.refresh();
    });
    // fallback: the same happens on visibilitychange
    document.addEventListener("resume", () => this.refresh());
    addEventListener("online", () => this.open());
    addEventListener("offline", () => this.#retry());
    addEventListener("pagehide", () => this.#close());
    // Polling has its own timer, because Firefox holds back a socket that has failed before.
    setInterval(() => {
      const isQuiet = performance.now() - this.#heardAt > this.probeAfterMs;
      if ((!this.#isLive || isQuiet || this.trouble) && this.#readsUnderWay === 0) this.refresh();
    }, POLL_MS);
  }

  /** @param {string} id */
  follow(id) {
    this.#path = `/api/games/${id}`;
    this.open();
  }

  /** Opens a new socket, which also picks up a cookie that was set since the last. */
  open() {
    this.#close();
    const path = forPlayer(`${this.#path}/socket?visible=${!document.hidden}`);
    const socket = new WebSocket(location.origin.replace("http", "ws") + path);
    socket.onopen = () => this.#tellVisibility();
    socket.onclose = () => this.#retry();
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      this.#isLive = true;
      this.#heardAt = performance.now();
      this.#failures = 0;
      this.#expectMessage();
      // Keep-alives go on while the server's database is down, so they prove nothing.
      if (message.type === "game") this.#setTrouble(null);
      this.#onMessage(message);
    };
    this.#socket = socket;
    this.#expectMessage();
  }

  /** Reads the game afresh, which also shows whether the server can be reached. */
  async refresh() {
    this.#readsUnderWay++;
    const slow = setTimeout(() => this.#setTrouble(this.trouble ?? "stalled"), SLOW_MS);
    try {
      const game = await request("GET", this.#path, undefined, { timeout: POLL_TIMEOUT_MS });
      this.#heardAt = performance.now();
      // The session may have changed while there was no way to ask.
      if (this.trouble && !this.#isLive) confirmPlayer();
      this.#setTrouble(null);
      this.#onMessage({ type: "game", game });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.suggestsOutage) this.#setTrouble("down");
      else if (error.isTemporary) this.#setTrouble(navigator.onLine ? "stalled" : "offline");
    } finally {
      clearTimeout(slow);
      this.#readsUnderWay--;
    }
  }

  /** @param {object} message @returns {boolean} whether the socket was open */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** @param {Connection["trouble"]} trouble */
  #setTrouble(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.#onTrouble();
  }

  #tellVisibility() {
    this.send({ type: "visibility", visible: !document.hidden });
  }

  #expectMessage() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), SILENCE_MS);
  }

  #retry() {
    // A socket is refused without a reason. One cause is that another tab has changed the player.
    if (this.#failures % 5 === 1) confirmPlayer();
    this.#close();
    // The random part spreads out the pages that lose one server at the same moment.
    const pause =
      Math.min(250 * 2 ** this.#failures++, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => this.open(), pause);
  }

  #close() {
    clearTimeout(this.#timer);
    this.#isLive = false;
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
  }
}
