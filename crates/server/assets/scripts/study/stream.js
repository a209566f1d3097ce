import { ApiError, HEADERS } from "../api.js";

/** Failures that are retried without a word. */
const QUIET_TRIES = 2;
const LONGEST_PAUSE_MS = 8_000;
/** The server finishes or refuses within this, so a longer wait is a stalled line. */
const ANSWER_MS = 45_000;

/**
 * Reads an answer as it grows. After a busy server or a broken line it asks again, for as long as it
 * takes. It fails only if the request is refused for good.
 * @param {string} path @param {(state: any) => void} onState
 * @param {(error: ApiError) => void} onDelay hears why the answer is late
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>} once the answer is whole, or `signal` has ended the wait
 */
export async function follow(path, onState, onDelay, signal) {
  for (let attempt = 1; !signal?.aborted; attempt++) {
    try {
      return await read(path, onState, signal);
    } catch (cause) {
      if (signal?.aborted) return;
      const error = cause instanceof ApiError ? cause : new ApiError(0);
      if (!error.isTemporary) throw error;
      if (attempt > QUIET_TRIES) onDelay(error);
      await pause(Math.min(250 * 2 ** attempt, LONGEST_PAUSE_MS));
    }
  }
}

/** It ends early if the network comes back. @param {number} ms @returns {Promise<void>} */
function pause(ms) {
  return new Promise((resolve) => {
    const end = () => {
      removeEventListener("online", end);
      resolve();
    };
    addEventListener("online", end);
    setTimeout(end, ms);
  });
}

/** @param {string} path @param {(state: any) => void} onState @param {AbortSignal} [signal] */
async function read(path, onState, signal) {
  const stop = new AbortController();
  signal?.addEventListener("abort", () => stop.abort());
  setTimeout(() => stop.abort(), ANSWER_MS);
  const response = await fetch(path, { headers: HEADERS, signal: stop.signal });
  if (!response.ok || !response.body) throw new ApiError(response.status, await response.json());
  const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
  let unfinished = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (unfinished + decoder.decode(part.value, { stream: true })).split("\n");
    unfinished = lines.pop() ?? "";
    const state = JSON.parse(lines.pop() ?? "null");
    if (state && !signal?.aborted) onState(state);
    if (state?.done) return;
  }
  // The answer was cut short.
  throw new ApiError(0);
}
