import { ApiError, UNREACHABLE } from "../api.js";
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
        throw error instanceof ApiError ? error : new ApiError(0, "unreachable", UNREACHABLE);
      }
      await sleep(250 * 2 ** attempt);
    }
  }
}

/** @type {typeof follow} */
async function read(path, onState, signal) {
  const response = await fetch(path, { signal });
  if (!response.ok || !response.body) {
    const { error, message } = await response.json();
    throw new ApiError(response.status, error, message);
  }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (unfinished + part.value).split("\n");
    unfinished = lines.pop() ?? "";
    const state = JSON.parse(lines.at(-1) ?? "null");
    if (state && !signal?.aborted) onState(state);
    if (state?.done) return;
  }
  throw new Error("The answer was cut short.");
}
