// An event as it stands, kept up to date by long polling. It draws nothing.

import { ApiError, request } from "./api.js";
import { sleep } from "./dom.js";
import { requestAsPlayer } from "./player.js";

/**
 * @typedef {import("../../types/api.js").Event} SiteEvent
 * @typedef {import("../../types/api.js").EventMatch} EventMatch
 * @typedef {import("../../types/api.js").EventStanding} Standing
 */

/** The server answers within 25 s. */
const POLL_TIMEOUT_MS = 30_000;
const RETRY_MS = 1000;

/** Each result changes an event for everyone in it, so a larger one is asked less often. @param {SiteEvent} event */
const pauseMs = (event) => 250 + 1.5 * event.entrant_count;

/** Fires `change` when there is news, and every second of a countdown. */
export class LiveEvent extends EventTarget {
  /** Why the event may be out of date. @type {ApiError | null} */
  trouble = null;
  isStopped = false;
  #poll = new AbortController();
  #receivedAt = Date.now();
  #ticker = setInterval(() => this.secondsToNextRound === null || this.#changed(), 1000);
  #isBrief;

  /** @param {SiteEvent} event @param {{ isBrief: boolean }} options whether a large event may come with only its leaders */
  constructor(event, { isBrief }) {
    super();
    this.event = event;
    this.path = `/api/events/${event.id}`;
    this.#isBrief = isBrief;
    // A request that was open while the device slept may never be answered.
    document.addEventListener("visibilitychange", () => document.hidden || this.#follow());
    this.#follow();
  }

  get secondsToNextRound() {
    const ms = this.event.next_round_in_ms;
    return ms === null ? null : Math.max(0, Math.ceil((this.#receivedAt + ms - Date.now()) / 1000));
  }

  /** Calls `draw` now and after every change. @param {(event: SiteEvent) => void} draw */
  watch(draw) {
    this.addEventListener("change", () => draw(this.event));
    if (!this.isStopped) draw(this.event);
  }

  /** @param {import("../../types/api.js").EventAction} action @param {import("./api.js").Options} [options] */
  async act(action, options) {
    this.#accept(await requestAsPlayer("POST", `${this.path}/actions`, action, options));
  }

  /** @param {{ code: string, name: string, source?: string, bot?: string }} entry */
  async join(entry) {
    const event = await requestAsPlayer("POST", "/api/events/join", entry);
    // The code of another event has been typed on this one's page.
    if (event.id !== this.event.id) return location.assign(`/event/${event.id}`);
    // The open request may have been made for nobody, and would not show the new place.
    this.#accept(event);
    this.#follow();
  }

  /** Reads the event without waiting for the next poll. */
  async refresh() {
    this.#accept(await request("GET", `${this.path}?brief=${this.#isBrief}`));
  }

  /** Reads some of its games, or none if the request fails. @param {string[]} ids @returns {Promise<import("./api.js").Game[]>} */
  readGames(ids) {
    return request("GET", `${this.path}/games?ids=${ids}`).catch(() => []);
  }

  stop() {
    this.isStopped = true;
    this.#poll.abort();
    clearInterval(this.#ticker);
  }

  async #follow() {
    this.#poll.abort();
    this.#poll = new AbortController();
    const { signal } = this.#poll;
    while (!signal.aborted && !this.isStopped) {
      // After a failure, an answer that comes at once shows that the connection is back.
      const after = this.trouble ? "" : `&after=${this.event.version}`;
      const path = `${this.path}?brief=${this.#isBrief}${after}`;
      const answer = await request("GET", path, undefined, {
        signal,
        timeout: POLL_TIMEOUT_MS,
      }).catch((error) => error);
      if (signal.aborted) return;
      this.trouble = answer instanceof ApiError ? answer : null;
      if (this.trouble) this.#changed();
      else this.#accept(answer);
      if (this.trouble?.status === 404) return this.stop();
      await sleep(this.trouble ? RETRY_MS : pauseMs(this.event));
    }
  }

  /** @param {SiteEvent} event */
  #accept(event) {
    if (event.version >= this.event.version) [this.event, this.#receivedAt] = [event, Date.now()];
    this.#changed();
  }

  #changed() {
    if (!this.isStopped) this.dispatchEvent(new Event("change"));
  }
}

/** An entrant's match in the current round. @param {SiteEvent} event @param {string} player */
export const currentMatch = ({ matches, round }, player) =>
  matches.find((match) => match.round === round && match.players.includes(player));

/** The id of the game that is being played. @param {EventMatch | undefined} match */
export const runningGame = (match) => match?.games[match.results.indexOf("playing")];

/** Whether its format has room for a new entrant now, if the door is open. @param {SiteEvent} event */
export const takesEntrants = ({ status, format }) =>
  status === "open" || (status === "running" && format === "swiss");
