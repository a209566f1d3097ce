// Loads a bot for each game and asks it for moves, in a sandbox that no other bot has used.

import { checkNotStopped } from "./calls.js";
import { takeSandbox, textOf } from "./sandbox.js";

/**
 * @typedef {{ id: string, code: string }} Program  Code keeps its sandbox for as long as its id stays.
 * @typedef {object} Fault  Why a bot loses the game
 * @property {string} cause a code, which selects the words
 * @property {string} [detail] Python's own message, or the bot's reply
 * @property {string} [traceback]
 * @property {number} [line]
 * @typedef {{ log: string, ms: number, fault?: Fault }} CallResult
 */

const PROTOCOLS = ["gamestate", "older", "connectx"];
export const LOAD_MS = 10_000;
/** For a move to travel between the sandbox and the page. */
const MARGIN_MS = 50;
const MOST_REPLY_CHARACTERS = 1000;

/** @param {import("./sandbox.js").Outcome} outcome @returns {CallResult} */
function report({ answer: { cause, error, traceback, line }, log, ms }) {
  if (!cause) return { log, ms };
  const fault = {
    cause: textOf(cause),
    detail: textOf(error),
    // Its end says most.
    traceback: typeof traceback === "string" ? textOf(traceback.slice(-4096)) : "",
    line: Number.isSafeInteger(line) ? Number(line) : undefined,
  };
  return { log, ms, fault };
}

/** The reply, or null if the host cannot have made it. @param {unknown} reply */
function plainReply(reply) {
  try {
    const json = JSON.stringify(reply);
    return json.length < MOST_REPLY_CHARACTERS ? JSON.parse(json) : null;
  } catch {
    return null;
  }
}

export class Runner {
  /** @type {import("./sandbox.js").Sandbox | null} */
  #sandbox = null;
  #id = "";
  /** The code that the sandbox has read. @type {string | null} */
  #code = null;

  /** Whether a game of this program would begin without waiting for a Python. @param {Program} program */
  #isWarm(program) {
    return this.#sandbox?.isClosed === false && this.#id === program.id;
  }

  /**
   * Loads a bot afresh.
   * @param {Program} program @param {string} seed a whole number @param {AbortSignal} signal
   * @returns {Promise<CallResult & { protocol: string }>}
   */
  async begin(program, seed, signal) {
    if (!this.#isWarm(program)) {
      this.close();
      [this.#sandbox, this.#id, this.#code] = [await takeSandbox(), program.id, null];
    }
    /** @type {CallResult} */
    let read = { log: "", ms: 0 };
    if (this.#code !== program.code) {
      this.#code = null;
      read = report(await this.#ask({ type: "read", code: program.code }, LOAD_MS, signal));
      if (read.fault) return { ...read, protocol: PROTOCOLS[0] };
      this.#code = program.code;
    }
    const outcome = await this.#ask({ type: "load", seed }, LOAD_MS, signal);
    const protocol = PROTOCOLS.find((name) => name === outcome.answer.protocol) ?? PROTOCOLS[0];
    // The host's note says which function it chose, where that may surprise.
    const note = textOf(outcome.answer.note);
    const log = read.log + outcome.log + (note && `note: ${note}\n`);
    return { ...report(outcome), log, protocol };
  }

  /**
   * @param {any[]} given the function's arguments @param {number} timeMs @param {AbortSignal} signal
   * @returns {Promise<CallResult & { reply: any }>}
   */
  async move(given, timeMs, signal) {
    // A bot reads this browser's clock, which may be far from the server's.
    if ("ResponseDeadline" in given[0]) given[0].ResponseDeadline = Date.now() + timeMs;
    const outcome = await this.#ask({ type: "move", arguments: given }, timeMs + MARGIN_MS, signal);
    return { ...report(outcome), reply: plainReply(outcome.answer.reply) };
  }

  close() {
    this.#sandbox?.close();
  }

  /** @param {object} request @param {number} limitMs @param {AbortSignal} signal */
  async #ask(request, limitMs, signal) {
    checkNotStopped(signal);
    if (!this.#sandbox) throw new Error("No game has begun");
    const outcome = await this.#sandbox.ask(request, limitMs, signal);
    checkNotStopped(signal);
    return outcome;
  }
}
