// Requests to the workshop's routes.

import { ApiError, forPlayer, request } from "../api.js";
import { sleep, toast } from "../dom.js";
import { t } from "../messages.js";
import { requirePlayer } from "../player.js";

const RETRY_MS = 1000;

/** A request as this page's player. The caller shows any wait. @type {typeof request} */
export async function call(method, path, body, options) {
  await requirePlayer();
  // `request` names the player only in a change, but here what is read is theirs too.
  const address = `/api/workshop/${path}`;
  return request(method, method === "GET" ? forPlayer(address) : address, body, {
    isQuiet: true,
    ...options,
  });
}

/** What ends work that the visitor has stopped. */
export class Stopped extends Error {}

/** @param {AbortSignal} signal */
export function checkNotStopped(signal) {
  if (signal.aborted) throw new Stopped();
}

/** @param {unknown} error */
export const isTemporary = (error) => error instanceof ApiError && error.isTemporary;

/**
 * Repeats a request that is safe to repeat, for as long as the server is out of reach or busy.
 * @template T @param {AbortSignal} signal @param {() => Promise<T>} send
 */
export async function retrying(signal, send) {
  for (;;) {
    try {
      const answer = await send();
      checkNotStopped(signal);
      return answer;
    } catch (error) {
      checkNotStopped(signal);
      if (!isTemporary(error)) throw error;
      toast(t("connection-waiting"), RETRY_MS + 200);
      await sleep(RETRY_MS);
    }
  }
}

/** As `call`, until it gets through. @param {AbortSignal} signal @param {string} method @param {string} path @param {object} [body] */
export const callPatiently = (signal, method, path, body) =>
  retrying(signal, () => call(method, path, body, { signal, timeout: 30_000 }));
