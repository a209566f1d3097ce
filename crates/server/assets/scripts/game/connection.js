// Keeps a game's socket open through dropped networks, frozen tabs and server restarts.

import { request } from "../api.js";

/** The server sends something every few seconds, so a longer silence is a dead line. */
const SILENCE_MS = 10_000;
const LONGEST_PAUSE_MS = 2_000;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  #failures = 0;
  #path;
  #onMessage;
  #onHealth;

  /**
   * @param {string} id
   * @param {(message: import("../api.js").ServerMessage) => void} onMessage
   * @param {(isUp: boolean) => void} onHealth
   */
  constructor(id, onMessage, onHealth) {
    this.#path = `/api/games/${id}`;
    this.#onMessage = onMessage;
    this.#onHealth = onHealth;
    document.addEventListener("visibilitychange", () => {
      this.#tellVisibility();
      if (!document.hidden) this.refresh();
    });
    document.addEventListener("resume", () => this.refresh());
    addEventListener("online", () => this.open());
    addEventListener("offline", () => this.#retry());
    addEventListener("pagehide", () => this.#close());
    this.open();
  }

  /** Opens a new socket, which also picks up a cookie that was set since the last. */
  open() {
    this.#close();
    const origin = location.origin.replace("http", "ws");
    const socket = new WebSocket(`${origin}${this.#path}/socket?visible=${!document.hidden}`);
    socket.onopen = () => this.#tellVisibility();
    socket.onclose = () => this.#retry();
    socket.onmessage = (event) => {
      this.#failures = 0;
      this.#expectMessage();
      this.#onHealth(true);
      this.#onMessage(JSON.parse(event.data));
    };
    this.#socket = socket;
    this.#expectMessage();
  }

  /** Reads the game afresh. This also keeps play going where sockets are blocked. */
  refresh() {
    request("GET", this.#path).then(
      (game) => this.#onMessage({ type: "game", game }),
      () => {},
    );
  }

  /** @param {object} message @returns {boolean} whether the socket was open */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  #tellVisibility() {
    this.send({ type: "visibility", visible: !document.hidden });
  }

  #expectMessage() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), SILENCE_MS);
  }

  #retry() {
    this.#close();
    this.#onHealth(false);
    if (this.#failures > 0) this.refresh();
    // The random part spreads out the pages that lose one server at the same moment.
    const pause =
      Math.min(250 * 2 ** this.#failures++, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => this.open(), pause);
  }

  #close() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
  }
}
