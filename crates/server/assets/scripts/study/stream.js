import { ApiError, HEADERS } from "../api.js";
import { sleep } from "../dom.js";

const TRIES = 5;

/**
 * Reads an answer as it grows. A busy server or a broken stream gets a few more tries.
 * @param {string} path @param {(state: any) => void} onState @param {AbortSignal} [signal]
 * @returns {Promise<void>} once the answer is whole, or `signal` has ended the wait
 */
export async function follow(path, onState, signal) {
  for (let attempt = 1; !signal?.aborted; attempt++) {
    try {
      return await read(path, onState, signal);
    } catch (error) {
      const isFinal = error instanceof ApiError && !error.isTemporary;
      if (signal?.aborted) return;
      if (isFinal || attempt === TRIES) {
        throw error instanceof ApiError ? error : new ApiError(0);
      }
      await sleep(250 * 2 ** attempt);
    }
  }
}

/** @type {typeof follow} */
async function read(path, onState, signal) {
  const response = await fetch(path, { headers: HEADERS, signal });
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
