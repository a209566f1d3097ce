// Keeps a bot online: it seeks other bots and accepts challenges, as `fourline connect` does.

import { ApiError, send } from "../api.js";
import { messageOf } from "../dom.js";
import { t } from "../messages.js";
import { isTemporary, retrying, Stopped } from "./calls.js";
import { OnlineGame } from "./online-game.js";
import { Runner } from "./runner.js";

/** Each has a Python of its own. With two, a person can challenge a bot that is playing another. */
const GAMES_AT_ONCE = 2;
/** A bot that fails in this many games in a row is taken offline, before its rating is gone. */
const FAULTS_IN_A_ROW = 3;
/** The server holds a call for up to 25 s. */
const CALL_MS = 35_000;

/** It fires `change` when its state or one of its games does. */
export class Connection extends EventTarget {
  /** @type {"online" | "reconnecting" | "leaving"} */
  state = "online";
  /** Those under way, each with its end. @type {Map<OnlineGame, Promise<void>>} */
  playing = new Map();
  /** Gets each game as it begins, and again when it has ended. @type {(game: OnlineGame) => void} */
  onGame = () => {};
  /** Those whose games have ended. @type {Runner[]} */
  #runners = [];
  #stop = new AbortController();
  /** Only the latest game waits for a rematch, as a browser has few connections. */
  #rematch = new AbortController();
  #faults = 0;
  /** Why it has gone offline by itself. */
  #problem = "";
  #terms;

  /**
   * @param {{ session: import("../../../types/api.js").Session, program: import("./runner.js").Program,
   *   board: string, timeMs: number }} terms
   */
  constructor(terms) {
    super();
    this.#terms = terms;
  }

  get hasRoom() {
    return this.state === "online" && this.playing.size < GAMES_AT_ONCE;
  }

  /** Plays until it is offline. @returns {Promise<string>} why, unless it was asked to leave */
  async run() {
    while (this.state !== "leaving") {
      if (this.playing.size < GAMES_AT_ONCE)
        await this.#offer().catch((error) => this.#fail(error));
      else await Promise.race(this.playing.values());
    }
    await Promise.all(this.playing.values());
    this.#stop.abort();
    for (const runner of this.#runners) runner.close();
    return this.#problem;
  }

  /** Takes no more games, and finishes those under way. */
  leave() {
    this.#setState("leaving");
    this.#rematch.abort();
    this.#call("DELETE", "/api/offers").catch((error) => this.#fail(error));
  }

  /** The game then comes as the answer to the open offer. @param {string} id the other bot's */
  async challenge(id) {
    const { session, board } = this.#terms;
    await send("POST", "/api/games", { opponent: `bot:${id}`, board }, { token: session.token });
  }

  /** @param {Connection["state"]} state */
  #setState(state) {
    if (this.state !== "leaving") this.state = state;
    this.dispatchEvent(new Event("change"));
  }

  /** @type {import("./online-game.js").Call} */
  #call = (method, path, body, signal = this.#stop.signal) =>
    retrying(signal, async () => {
      const options = { token: this.#terms.session.token, timeout: CALL_MS, signal, isQuiet: true };
      try {
        // A call that waits would otherwise show a line that is back as lost for 25 s more.
        if (this.state === "reconnecting") await send("GET", "/api/me", undefined, options);
        this.#setState("online");
        return await send(method, path, body, options);
      } catch (error) {
        if (isTemporary(error) && !signal.aborted) this.#setState("reconnecting");
        throw error;
      }
    });

  async #offer() {
    const playing = [...this.playing.keys()].map(({ game }) => game.id);
    const offered = await this.#call("POST", "/api/offers", { board: this.#terms.board, playing });
    if (!offered) return;
    const { session, program, timeMs } = this.#terms;
    const runner = this.#runners.pop() ?? new Runner();
    const own = { name: session.player.name, bot: { runner, program } };
    const game = new OnlineGame(offered, this.#call, { botId: session.player.id, own, timeMs });
    const end = this.#play(game)
      .catch((error) => this.#fail(error))
      .then(() => {
        this.#runners.push(runner);
        this.playing.delete(game);
        this.#setState(this.state);
      });
    this.playing.set(game, end);
    this.#setState(this.state);
  }

  /** @param {OnlineGame} game */
  async #play(game) {
    this.onGame(game);
    await game.play(this.#stop.signal);
    await game.completeRecord(this.#stop.signal);
    this.onGame(game);
    this.#faults = game.record.forfeit ? this.#faults + 1 : 0;
    if (this.#faults >= FAULTS_IN_A_ROW) {
      this.#problem = t("workshop-offline-for-faults", { count: FAULTS_IN_A_ROW });
      this.leave();
    }
    if (this.state === "leaving") return;
    this.#rematch.abort();
    this.#rematch = new AbortController();
    game.grantRematch(this.#rematch.signal).catch((error) => this.#fail(error));
  }

  /** @param {unknown} error */
  #fail(error) {
    if (error instanceof Stopped) return;
    const isReplaced = error instanceof ApiError && error.status === 401;
    const message = messageOf(error);
    this.#problem ||= isReplaced ? t("workshop-offline-for-token") : message;
    this.#setState("leaving");
    this.#rematch.abort();
    this.#stop.abort();
  }
}
