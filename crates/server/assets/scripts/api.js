import { preferences } from "./dom.js";

/**
 * @typedef {import("../../types/api.js").Colour} Colour
 * @typedef {import("../../types/api.js").Player} Player
 * @typedef {import("../../types/api.js").Game} Game
 * @typedef {import("../../types/api.js").Position} Position
 * @typedef {import("../../types/api.js").Analysis} Analysis
 * @typedef {import("../../types/api.js").ServerMessage} ServerMessage
 */

export const UNREACHABLE = "The server cannot be reached. Check your connection and try again.";

export class ApiError extends Error {
  /** @param {number} status 0 if there was no answer @param {string} code @param {string} message */
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }

  /** Whether the same request may work in a moment. */
  get isTemporary() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/**
 * @param {string} method @param {string} path @param {object} [body] @param {AbortSignal} [signal]
 * @returns {Promise<any>} the answer's JSON, or null if it has none
 */
export async function request(method, path, body, signal = AbortSignal.timeout(10_000)) {
  const headers = { "content-type": "application/json" };

  let response;
  let answer;
  try {
    response = await fetch(path, { method, headers, body: body && JSON.stringify(body), signal });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new ApiError(0, "unreachable", UNREACHABLE);
  }
  if (!response.ok) throw new ApiError(response.status, answer.error, answer.message);
  return answer;
}

/** The visitor's player id, or "" if they are not yet known. */
export const myId = () => document.body.dataset.me ?? "";

/**
 * Makes a visitor a guest, unless another tab already has or they have signed in.
 * @returns {Promise<void>}
 */
export async function identify() {
  const guest = async () => (await request("POST", "/api/guests", {})).player;
  const mayBeKnown = preferences.get("known") === "true";
  const me = await (mayBeKnown ? request("GET", "/api/me") : guest()).catch((error) => {
    if (error.status !== 401) throw error;
    return guest();
  });
  document.body.dataset.me = me.id;
  preferences.set("known", "true");
}

if (myId()) preferences.set("known", "true");

/**
 * A request that needs a player. Nobody becomes a guest merely by looking at a page.
 * @type {typeof request}
 */
export async function requestAsPlayer(...details) {
  if (!myId()) await identify();
  return request(...details).catch(async (error) => {
    if (error.status !== 401) throw error;
    await identify();
    return request(...details);
  });
}
