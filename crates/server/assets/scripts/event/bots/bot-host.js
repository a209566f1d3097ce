// Runs an event's handed-in bots in this tab. Of an organiser's tabs, one at a time does so: the
// one that holds the lease, which the server gives to another when it is not renewed.

import { request } from "../../api.js";
import { sleep } from "../../dom.js";
import { currentMatch, runningGame } from "../../live-event.js";
import { checkNotStopped, isTemporary, retrying, Stopped } from "../../workshop/calls.js";
import { warmSpare } from "../../workshop/sandbox.js";
import { standingOf } from "../words.js";
import { BotGame } from "./bot-game.js";
import { EventRunner, MOST_THINKING } from "./event-runner.js";

/** @typedef {import("../../live-event.js").EventMatch} EventMatch */

/** The lease lasts 10 s. */
const RENEW_MS = 4000;
/** A hidden tab is slowed down by its browser, so one that is in sight gets to ask first. */
const HIDDEN_DELAY_MS = 2000;
const RETRY_MS = 3000;
/** While one match waits for the server, another uses the processor. Each takes about 150 MB. */
const MOST_MATCHES = Math.min(Math.max(2, MOST_THINKING), 4);
/** Those against connected bots mostly wait, and are counted apart so as not to hold up the rest. */
const MOST_CONNECTED_MATCHES = 4;

export class BotHost {
  /** A phone is slow and soon sleeps, so it runs bots only when it is asked to. */
  isWilling = !matchMedia("(pointer: coarse)").matches;
  /** Why the bots cannot run here, or "". */
  problem = "";
  #tab = [...crypto.getRandomValues(new Uint32Array(2))].join("");
  #stop = new AbortController();
  /** The matches that are being played here, each by its first game, and whether it has a connected bot. @type {Map<string, boolean>} */
  #playing = new Map();
  #renewedAt = 0;
  #isClaiming = false;
  #onChange;

  /** @param {import("../../live-event.js").LiveEvent} live @param {() => void} onChange */
  constructor(live, onChange) {
    this.live = live;
    this.#onChange = onChange;
    live.addEventListener("change", () => this.#update());
    setInterval(() => this.#update(), 1000);
    // fallback: the tab closes with no question, and the event pauses
    addEventListener("beforeunload", (event) => this.#playing.size > 0 && event.preventDefault());
  }

  /** @returns {"here" | "elsewhere" | "ready" | "unwilling"} */
  get state() {
    const runner = this.#work.length > 0 && this.live.event.organiser?.runner;
    if (runner) return runner === this.#tab ? "here" : "elsewhere";
    return this.isWilling ? "ready" : "unwilling";
  }

  volunteer() {
    this.isWilling = true;
    this.#update();
    this.#onChange();
  }

  /** The running matches that have a handed-in bot. */
  get #work() {
    const { event, isStopped } = this.live;
    if (isStopped) return [];
    return event.matches.filter(
      (match) => match.state === "playing" && this.#handedIn(match).length > 0,
    );
  }

  /** @param {EventMatch} match */
  #handedIn({ players }) {
    const { event } = this.live;
    return players.flatMap((player) =>
      player && standingOf(event, player)?.kind === "handed_in" ? [player] : [],
    );
  }

  get #hasLease() {
    return this.live.event.organiser?.runner === this.#tab;
  }

  #update() {
    const work = this.isWilling ? this.#work : [];
    if (work.length > 0) this.#claim();
    if (work.length === 0 || this.state === "elsewhere") return this.#stopPlaying();
    if (!this.#hasLease || this.problem) return;
    const { event } = this.live;
    for (const match of work.filter(({ games }) => !this.#playing.has(games[0]))) {
      const isConnected = match.players.some((id) => standingOf(event, id)?.kind === "connected");
      const count = [...this.#playing.values()].filter((each) => each === isConnected).length;
      if (count >= (isConnected ? MOST_CONNECTED_MATCHES : MOST_MATCHES)) continue;
      this.#playing.set(match.games[0], isConnected);
      this.#play(match);
    }
  }

  #stopPlaying() {
    if (this.#playing.size === 0) return;
    this.#stop.abort();
    this.#stop = new AbortController();
  }

  /** Asks for the lease, but only once it is known that Python starts here. */
  async #claim() {
    if (this.#isClaiming || Date.now() - this.#renewedAt < RENEW_MS) return;
    this.#isClaiming = true;
    try {
      if (!this.#hasLease || this.problem) await warmSpare();
      if (!this.#hasLease && document.hidden) await sleep(HIDDEN_DELAY_MS);
      this.problem = "";
      await this.#renew();
    } catch (error) {
      this.#report(error);
      await sleep(RETRY_MS);
    }
    this.#isClaiming = false;
  }

  async #renew() {
    this.#renewedAt = Date.now();
    await this.live.act({ type: "run_bots", tab: this.#tab }, { isQuiet: true, timeout: RENEW_MS });
  }

  /** @param {unknown} error */
  #report(error) {
    if (error instanceof Stopped || isTemporary(error)) return;
    this.problem = Object(error).message;
    this.#onChange();
  }

  /** @param {EventMatch} match */
  async #play(match) {
    const [{ live }, { signal }, key] = [this, this.#stop, match.games[0]];
    const renewLease = async ({ now } = { now: false }) => {
      if (!now) return void this.#claim();
      await retrying(signal, () => this.#renew());
      checkNotStopped(signal);
    };
    /** @type {Map<string, import("./bot-game.js").Bot>} */
    const bots = new Map();
    try {
      for (const id of this.#handedIn(match)) {
        const { source } = await retrying(signal, () => request("GET", `${live.path}/bots/${id}`));
        bots.set(id, { runner: new EventRunner(), program: { id, code: source } });
      }
      for (;;) {
        const now = currentMatch(live.event, [...bots.keys()][0]);
        const game = now?.games[0] === key && runningGame(now);
        if (!game) break;
        await new BotGame({ live, signal, renewLease }, game, bots).play();
        await retrying(signal, () => live.refresh());
      }
    } catch (error) {
      this.#report(error);
    }
    for (const { runner } of bots.values()) runner.close();
    this.#playing.delete(key);
    this.#update();
  }
}
