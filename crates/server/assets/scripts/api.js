import { reloadWithNotice } from "./address.js";
import { toast } from "./dom.js";
import { t } from "./messages.js";

/**
 * @typedef {import("../../types/api.js").Colour} Colour
 * @typedef {import("../../types/api.js").Player} Player
 * @typedef {import("../../types/api.js").Game} Game
 * @typedef {import("../../types/api.js").Position} Position
 * @typedef {import("../../types/api.js").Analysis} Analysis
 * @typedef {import("../../types/api.js").ServerMessage} ServerMessage
 * @typedef {object} Options
 * @property {number} [timeout] in milliseconds
 * @property {AbortSignal} [signal]
 * @property {string} [token] to send in place of the browser's session
 * @property {boolean} [isQuiet] whether the caller shows the wait itself
 */

/** A change that takes longer than this is said to be waiting. */
const SLOW_MS = 2000;

/** Asks the server to answer in the page's language, and to add `text` to a refusal. */
export const HEADERS = {
  "content-type": "application/json",
  "fourline-language": document.documentElement.lang,
};

/** Its message is fit for a person. */
export class ApiError extends Error {
  /** Whether the request got no answer in time, as on a weak signal, rather than failing outright. */
  hasTimedOut = false;

  /** @param {number} status 0 if there was no answer @param {{ error: string, text?: string }} [refusal] */
  constructor(status, refusal) {
    super(refusal?.text ?? t("connection-unreachable"));
    this.status = status;
    this.code = refusal?.error ?? "unreachable";
  }

  /** Whether the same request may work in a moment. */
  get isTemporary() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }

  /** Whether it looks as if the server is down. If it is, no clock is running. */
  get suggestsOutage() {
    return this.status >= 500 || (this.status === 0 && !this.hasTimedOut && navigator.onLine);
  }

  /** Whether the browser's session is not the one that this page was drawn for. */
  get isWrongPlayer() {
    return this.code === "player_changed" || this.code === "unauthorized";
  }
}

/**
 * Names the player that this page was drawn for, so that the server refuses to act for another.
 * @param {string} path
 */
export function forPlayer(path) {
  const { drawnFor } = document.body.dataset;
  return drawnFor === "nobody" ? path : `${path}${path.includes("?") ? "&" : "?"}as=${drawnFor}`;
}

/**
 * A request as it is given.
 * @param {string} method @param {string} path @param {object} [body] @param {Options} [options]
 * @returns {Promise<any>} the answer's JSON, or null if it has none
 */
export async function send(method, path, body, { timeout = 10_000, signal, isQuiet, token } = {}) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), timeout);
  signal?.addEventListener("abort", () => stop.abort());
  if (signal?.aborted) stop.abort();

  let hideWait = () => {};
  const slow = setTimeout(() => {
    if (method !== "GET" && !isQuiet) hideWait = toast(t("connection-waiting"), timeout);
  }, SLOW_MS);

  let response;
  let answer;
  try {
    const json = body && JSON.stringify(body);
    const headers = token ? { ...HEADERS, authorization: `Bearer ${token}` } : HEADERS;
    response = await fetch(path, { method, headers, body: json, signal: stop.signal });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw Object.assign(new ApiError(0), { hasTimedOut: stop.signal.aborted });
  } finally {
    clearTimeout(timer);
    clearTimeout(slow);
    hideWait();
  }
  if (!response.ok) throw new ApiError(response.status, answer);
  return answer;
}

/**
 * A request that changes nothing unless the browser's player is still this page's. If it is not,
 * the page is drawn again and says so.
 * @type {typeof send}
 */
export async function request(method, path, body, options) {
  try {
    return await send(method, method === "GET" ? path : forPlayer(path), body, options);
  } catch (error) {
    if (error instanceof ApiError && error.isWrongPlayer) reloadWithNotice(error.message);
    throw error;
  }
}
